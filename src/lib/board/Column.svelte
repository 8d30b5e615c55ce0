<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack, type Snippet } from 'svelte';
  import type { Card } from '$lib/model/card';
  import type { Day } from '$lib/model/week';
  import { getCalendar } from '$lib/planning/calendar.svelte';
  import { getEditing } from '$lib/planning/editing.svelte';
  import { getFocus } from '$lib/planning/focus';
  import CardMarks from '$lib/presence/CardMarks.svelte';
  import { readDraft } from '$lib/sync/drafts';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import { isInside, reveal } from '$lib/ui/elements';
  import CardFace from './CardFace.svelte';
  import CardItem from './CardItem.svelte';
  import Composer from './Composer.svelte';
  import DayHeading from './DayHeading.svelte';
  import { getDrag } from './drag/drag.svelte';
  import { getBoardElements } from './elements';

  interface Props {
    /** It changes with the week: a column lasts as long as the board. */
    day: Day;
    shown: readonly Card[];
    /** An empty week says so once, not five times. */
    week: 'waiting' | 'empty' | 'planned';
    titleEditor: Snippet;
  }

  const props: Props = $props();
  const day = $derived(props.day);
  const shown = $derived(props.shown);

  const board = getBoard();
  const calendar = getCalendar();
  const editing = getEditing();
  const focus = getFocus();
  const drag = getDrag();
  const elements = getBoardElements();

  let section: HTMLElement;
  let scroller: HTMLElement;
  let list: HTMLElement;
  let composer = $state<Composer>();
  let isScrolled = false;

  const slot = $derived(drag.slot?.day === day ? drag.slot : null);
  const shifts = $derived(drag.shifts(board.cardsOn(day), slot));
  const composing = $derived(editing.newCards.has(day));

  $effect(() => elements.columns.register(day, { section, scroller, list }));
  $effect(() => focus.register(`column:${day}`, { reveal: () => reveal(section) }));
  $effect(() => {
    void day;
    untrack(startDay);
  });

  function startDay(): void {
    const refused = readDraft(board, day, 'new-card');
    if (refused && !composing) editing.newCards.set(day, refused.text);
    // Asking the scroller where it is would lay the board out before its time.
    if (isScrolled) scroller.scrollTop = 0;
  }

  function registerAddButton(button: HTMLElement): () => void {
    return focus.register(`add-button:${day}`, {
      focus: () => button.focus({ preventScroll: true }),
      reveal: () => reveal(button),
    });
  }

  /** "Add card" leaves the focus in a new card that is open, so it saves as Enter does. */
  function add(): void {
    composer?.save();
    editing.compose(day);
  }

  function ondblclick(event: MouseEvent): void {
    if (!isInside(event.target, 'li, button')) editing.compose(day);
  }
</script>

<section
  class={{ dragging: drag.active }}
  data-day={day}
  data-home={day === calendar.markedDay || undefined}
  aria-labelledby="day-{day}"
  aria-busy={props.week === 'waiting' || undefined}
  {ondblclick}
  bind:this={section}
>
  <DayHeading {day} />
  <div
    class="scroller"
    data-scroller
    bind:this={scroller}
    onscroll={() => (isScrolled = scroller.scrollTop > 0)}
  >
    {#if drag.held && slot}
      <div
        class="slot"
        style="height: {drag.held.box.height}px; transform: translateY({slot.top}px)"
      ></div>
    {/if}
    <ul bind:this={list}>
      {#each shown as card (card.id)}
        {const shift = $derived(shifts[card.id] ?? 0)}
        {const held = $derived(drag.held?.card.id === card.id)}
        {const yielding = $derived(drag.inSight.includes(card.id))}
        <li
          class={{ done: card.done, held, yielding, leaving: card.deleted }}
          style:transform={shift ? `translateY(${shift}px)` : null}
          inert={card.deleted || undefined}
          {@attach (item) => (card.deleted ? undefined : elements.cards.register(card.id, item))}
        >
          {#if card.deleted}
            <CardFace {card} />
            <CardMarks cardId={card.id} />
          {:else}
            <CardItem {card} titleEditor={props.titleEditor} />
          {/if}
        </li>
      {/each}
      {#if composing}{#key day}<li class="new">
            <Composer {day} bind:this={composer} />
          </li>{/key}{/if}
    </ul>
    {#if props.week === 'waiting'}
      <div class="waiting"><i></i><i></i></div>
    {:else if props.week === 'planned' && shown.length === 0 && !composing}
      <p>Nothing planned yet. <span class="key">Press N to add a card.</span></p>
    {/if}
    <div class="foot">
      <!-- Pressing it must not close a new card that is open, and so move the button away. -->
      <button
        type="button"
        data-add
        onmousedown={(event) => event.preventDefault()}
        onclick={add}
        {@attach registerAddButton}
      >
        <Plus size={14} />Add card
      </button>
    </div>
  </div>
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    scroll-snap-align: start;
    user-select: none;
  }

  .scroller {
    position: relative;
    flex: 1;
    padding: 12px var(--column-inset) 0;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  ul {
    display: flex;
    flex-direction: column;
  }

  li {
    margin-bottom: 8px;
  }

  /* A new card opens where it will stay: after the open cards, before the done ones. */
  .new {
    order: 1;
    user-select: text;
  }

  .done {
    order: 2;
  }

  .held {
    opacity: 0;
  }

  .leaving {
    position: relative;
  }

  .leaving > :global(.face) {
    opacity: 0.45;
  }

  .slot {
    position: absolute;
    inset: 0 var(--column-inset) auto;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-card);
    background: var(--wash);
  }

  @media (prefers-reduced-motion: no-preference) {
    .yielding,
    .slot {
      will-change: transform;
      transition: transform var(--settle) var(--ease);
    }
  }

  p {
    margin-bottom: 8px;
    padding: 2px;
    color: var(--muted);
    font-size: var(--text-control);
  }

  .key {
    display: inline-block;
  }

  .waiting i {
    display: block;
    height: 72px;
    margin-bottom: 8px;
    border-radius: var(--radius-card);
    background: var(--wash);
    animation: fade-in 900ms infinite alternate-reverse;
  }

  .foot {
    position: sticky;
    bottom: 0;
    z-index: 2;
    margin: -4px calc(-1 * var(--column-inset)) 0;
    padding: 2px var(--column-inset) max(8px, env(safe-area-inset-bottom));
    background: var(--canvas);
  }

  .dragging :is(.foot, p) {
    opacity: 0;
  }

  button {
    display: flex;
    align-items: center;
    gap: 6px;
    width: 100%;
    height: var(--control);
    padding: 0 8px;
    border-radius: var(--radius-control);
    color: var(--muted);
    font-size: var(--text-control);
    font-weight: 500;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--wash);
      color: var(--ink);
    }
  }

  @media (hover: none) {
    .key {
      display: none;
    }
  }
</style>
