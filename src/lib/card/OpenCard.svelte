<script lang="ts">
  import { untrack } from 'svelte';
  import CardMenu from '$lib/commands/CardMenu.svelte';
  import type { Card } from '$lib/model/card';
  import { formatDate, weekdayName } from '$lib/model/week';
  import { getCalendar } from '$lib/planning/calendar.svelte';
  import { getFocus } from '$lib/planning/focus';
  import Editors from '$lib/presence/Editors.svelte';
  import { getRoom } from '$lib/presence/room.svelte';
  import { getBoard } from '$lib/sync/synced-board.svelte';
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
    onclose: () => void;
  }

  const { card, onclose }: Props = $props();
  const board = getBoard();
  const calendar = getCalendar();
  const focus = getFocus();
  const cardId = untrack(() => card.id);
  const title = untrack(() => new FieldEditor(board, getRoom(), card, 'title'));

  let body: HTMLElement;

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
    <time datetime={card.day}>
      {weekdayName(card.day).slice(0, 3)}
      {formatDate(card.day, calendar.today)}
    </time>
    <span class="status"><SaveStatus {cardId} /></span>
    <Editors {cardId} />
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

  time {
    margin-right: auto;
    font: 600 var(--text-control) var(--font-heading);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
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
    .panel {
      --panel-gutter: 18px;
    }
  }
</style>
