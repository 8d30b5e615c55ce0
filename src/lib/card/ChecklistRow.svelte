<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import type { Card, ChecklistItem } from '$lib/model/card';
  import { getFocus } from '$lib/planning/focus';
  import { getRoom } from '$lib/presence/room.svelte';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import { focusAtEnd } from '$lib/ui/elements';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { ignoreTypingUntilPause } from '$lib/ui/ignore-typing';
  import { FieldEditor } from './field-editor.svelte';
  import TextEditor from './TextEditor.svelte';
  import Tick from './Tick.svelte';
  import TypedBy from './TypedBy.svelte';

  interface Props {
    card: Card;
    item: ChecklistItem;
    /** The card is deleted: only typing still reaches it. */
    locked: boolean;
    ontick: (done: boolean) => void;
    onremove: () => void;
    onenter: () => void;
  }

  const { card, item, locked, ontick, onremove, onenter }: Props = $props();
  const board = getBoard();
  const focus = getFocus();
  const itemId = untrack(() => item.id);
  const text = untrack(() => new FieldEditor(board, getRoom(), card, `item:${itemId}`));

  let hasCaret = false;

  /** A teammate may remove the item from under the caret. */
  function ongone(): void {
    const remains = board.card(text.cardId)?.checklist.some(({ id }) => id === itemId);
    if (!hasCaret || remains !== false) return;
    ignoreTypingUntilPause();
    focus.moveQuietly('panel');
  }
</script>

<li class={{ done: item.done }}>
  <span class="tick">
    <Tick
      label={item.text}
      checked={item.done}
      disabled={locked}
      onchange={ontick}
      {@attach (box) => focus.register(`item-tick:${itemId}`, { focus: () => box.focus() })}
    />
  </span>
  <div class="text">
    <TypedBy cardId={card.id} field={text.field} />
    <TextEditor
      {text}
      aria-label="Checklist item"
      {onenter}
      {ongone}
      onfocus={() => (hasCaret = true)}
      onleave={() => (hasCaret = false)}
      {@attach (field) => focus.register(`item-text:${itemId}`, { focus: () => focusAtEnd(field) })}
    />
  </div>
  <span class="remove">
    {#if !locked}
      <IconButton label="Remove {item.text}" onclick={onremove}><X size={14} /></IconButton>
    {/if}
  </span>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 16px minmax(0, 1fr) var(--control);
    gap: 12px;
    margin-right: -8px;
  }

  .tick {
    display: flex;
    align-items: start;
    padding-top: calc(var(--control) / 2 - 8px);
  }

  .text {
    position: relative;
  }

  .done .text {
    color: var(--muted);
  }

  .remove {
    display: flex;
  }

  @media (hover: hover) {
    li:not(:hover, :focus-within) .remove {
      opacity: 0;
    }
  }
</style>
