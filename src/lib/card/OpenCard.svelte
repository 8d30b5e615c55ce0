<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Link from '@lucide/svelte/icons/link';
  import { onMount, untrack, type Snippet } from 'svelte';
  import CardMenu from '$lib/commands/CardMenu.svelte';
  import { getCommands } from '$lib/commands/commands';
  import type { Card } from '$lib/model/card';
  import { getFocus } from '$lib/planning/focus';
  import { getNavigation } from '$lib/planning/navigation.svelte';
  import Editors from '$lib/presence/Editors.svelte';
  import { getRoom } from '$lib/presence/room.svelte';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Checklist from './Checklist.svelte';
  import DeletedNotice from './DeletedNotice.svelte';
  import Description from './Description.svelte';
  import History from './History.svelte';
  import PanelBar from './PanelBar.svelte';
  import Properties from './Properties.svelte';
  import SaveStatus from './SaveStatus.svelte';
  import { FieldEditor } from './field-editor.svelte';
  import TextEditor from './TextEditor.svelte';
  import TypedBy from './TypedBy.svelte';

  interface Props {
    card: Card;
    note?: Snippet<[Card]>;
    onclose: () => void;
  }

  const { card, note, onclose }: Props = $props();
  const board = getBoard();
  const commands = getCommands();
  const focus = getFocus();
  const navigation = getNavigation();
  const cardId = untrack(() => card.id);
  const title = untrack(() => new FieldEditor(board, getRoom(), card, 'title'));

  let body: HTMLElement;

  onMount(() => {
    // The dialog does this as it opens, but stays open from one card to the next.
    body.focus({ preventScroll: true });
    return focus.register('panel', { focus: () => body.focus({ preventScroll: true }) });
  });

  function registerTitle(field: HTMLTextAreaElement): () => void {
    return focus.register('title', {
      focus() {
        field.focus();
        field.select();
      },
    });
  }
</script>

<div class="panel">
  <PanelBar {onclose}>
    <span class="steps">
      <IconButton label="Previous card" keys="ArrowUp" onclick={() => navigation.stepCard('Up')}>
        <ChevronUp size={16} />
      </IconButton>
      <IconButton label="Next card" keys="ArrowDown" onclick={() => navigation.stepCard('Down')}>
        <ChevronDown size={16} />
      </IconButton>
    </span>
    <span class="status"><SaveStatus {cardId} /></span>
    <Editors {cardId} />
    <IconButton label="Copy link" onclick={() => commands.copyLink(card)}>
      <Link size={15} />
    </IconButton>
    {#if !card.deleted}<CardMenu {card} />{/if}
  </PanelBar>

  {#if card.deleted}<DeletedNotice {card} onrestore={() => body.focus()} />{/if}

  <!-- Not the title: a phone would cover half the card with its keyboard. Tab goes there next. -->
  <!-- svelte-ignore a11y_autofocus -->
  <div class="body" tabindex="-1" autofocus bind:this={body}>
    <div class={['title', { done: card.done }]}>
      <TypedBy {cardId} field="title" />
      <TextEditor
        text={title}
        aria-label="Title"
        placeholder="Card title"
        onenter={() => focus.moveTo('description')}
        {@attach registerTitle}
      />
    </div>
    {@render note?.(card)}
    <Properties {card} />
    <Description {card} />
    <Checklist {card} />
    <History {card} />
  </div>
</div>

<style>
  .panel {
    --panel-gutter: 24px;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .steps {
    display: flex;
    margin: 0 auto 0 calc(8px - var(--control) / 2);
  }

  .status {
    padding: 0 6px;
  }

  /* "Saved" would be untrue beside a field that says why it is not. */
  .panel:has(:global([aria-invalid='true'])) .status {
    display: none;
  }

  .body {
    /* A field's text lines up with the gutter; its hover and focus reach past it. */
    --text-padding: 5px 8px;
    --text-bleed: 8px;
    --text-radius: var(--radius-control);
    flex: 1;
    padding: 20px var(--panel-gutter) 32px;
    overflow: hidden auto;
    overscroll-behavior: contain;
    scroll-padding-bottom: 32px;
    outline: none;
    box-shadow: none;
  }

  .body :global(textarea) {
    transition: background-color var(--quick);
  }

  @media (hover: hover) {
    .body :global(textarea:hover:not(:focus)) {
      background: var(--wash);
    }
  }

  .title {
    position: relative;
    font: 600 20px / 28px var(--font-heading);
  }

  .done {
    color: var(--muted);
  }

  @media (width < 640px) {
    .steps {
      display: none;
    }

    .panel {
      --panel-gutter: 18px;
    }
  }
</style>
