<script lang="ts">
  import { isAmong } from '$lib/model/card';
  import { daysOf, formatWeek } from '$lib/model/week';
  import { getRoom } from '$lib/presence/room.svelte';
  import TeammateDrags from '$lib/presence/TeammateDrags.svelte';
  import { onMount, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import CardFace from './CardFace.svelte';
  import Column from './Column.svelte';
  import DayTabs from './DayTabs.svelte';
  import { Drag, setDrag } from './drag/drag.svelte';
  import HeldCard from './drag/HeldCard.svelte';
  import { columnElement, isInside, reveal } from './elements';
  import { keepFocus } from './focus.svelte';
  import { getPlanner } from './planner.svelte';
  import SelectionBar from './SelectionBar.svelte';
  import { slideCards, type Lists } from './sliding.svelte';
  import WeekNotice from './WeekNotice.svelte';

  const planner = getPlanner();
  const { board, calendar, selection } = planner;
  const room = getRoom();
  const drag = setDrag(new Drag(planner, room));

  let row: HTMLElement;

  const days = $derived(daysOf(planner.week));
  /** Each day's cards, among them any that a teammate deleted a moment ago. */
  const lists = $derived(
    new Map(days.map((day) => [day, room.marks.withJustDeleted(day, board.cardsOn(day))])),
  );
  const title = $derived(formatWeek(planner.week, calendar.today));
  const week = $derived.by(() => {
    if (!board.hasWeek(planner.week)) return 'waiting';
    return days.some((day) => board.cardsOn(day).length > 0) ? 'planned' : 'empty';
  });

  function onpointerdown(event: PointerEvent): void {
    const card = (event.target as Element).closest<HTMLElement>('[data-card]')?.dataset.card;
    if (card && !isInside(event.target, 'button, textarea')) drag.press(event, card, row);
  }

  function leaveSelection({ target }: Event): void {
    const keeps = '[data-card], dialog, [role="menu"], [data-keeps-selection]';
    if (!isInside(target, keeps)) queueMicrotask(() => selection.clear());
  }

  function noteShownDay(): void {
    const isPhone = matchMedia('(width < 640px)').matches;
    planner.shownWeekday = isPhone ? Math.round(row.scrollLeft / row.clientWidth) : null;
  }

  onMount(() => {
    // The script in app.html has done this for a page that came from the server.
    if (row.scrollLeft === 0) reveal(columnElement(calendar.markedDay));
    noteShownDay();
    // A browser lets a touch be kept from scrolling only if it began on a listener like this one.
    return on(row, 'touchmove', () => {}, { passive: false });
  });

  // A narrow screen turns to a new day when one comes, unless a card is being worked on.
  let lastMarked = calendar.markedDay;
  $effect(() => {
    if (calendar.markedDay === lastMarked) return;
    lastMarked = calendar.markedDay;
    if (!isInside(document.activeElement, '[data-day]')) reveal(columnElement(lastMarked));
  });

  /** A card sent to another day is there at once. Sliding two days' cards would cost it a frame. */
  function wantsSlides(old: Lists): boolean {
    const card = selection.current;
    return drag.held === null && (!card || isAmong(card, old.get(card.day) ?? []));
  }

  keepFocus(planner);
  slideCards(() => lists, wantsSlides);

  $effect(() => {
    void lists;
    untrack(() => drag.remeasure());
  });
</script>

<svelte:head><title>{title} · Tack</title></svelte:head>
<svelte:window onpointerdown={leaveSelection} onfocusin={leaveSelection} onresize={noteShownDay} />

<main>
  <h1 class="visually-hidden">Week of {title}</h1>
  <DayTabs />
  <div
    class={['row', { dragging: drag.active }]}
    role="presentation"
    bind:this={row}
    {onpointerdown}
    onscroll={noteShownDay}
    onscrollcapture={() => drag.noteScroll()}
  >
    {#each lists as [day, shown], weekday (weekday)}<Column {day} {shown} {week} />{/each}
  </div>
  {#if week !== 'planned' && !days.some((day) => planner.drafts.has(day))}
    <WeekNotice {week} />
  {/if}
  {#if selection.cards.length > (selection.picking ? 0 : 1)}<SelectionBar />{/if}
  <TeammateDrags week={planner.week}>
    {#snippet face(card)}<CardFace {card} />{/snippet}
  </TeammateDrags>
  <HeldCard />
</main>

<style>
  main {
    --column-inset: 6px;
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .row {
    --side: calc(var(--gutter) - var(--column-inset));
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / repeat(5, minmax(0, 1fr));
    width: 100%;
    max-width: var(--board-width);
    min-height: 0;
    margin: 0 auto;
    padding: 0 var(--side);
    /* neodrag sets none, which would stop a swipe that starts on a card from scrolling. */
    touch-action: manipulation !important;
  }

  @media (width < 1200px) {
    .row {
      grid-template-columns: repeat(5, 254px);
      overflow: auto hidden;
      overscroll-behavior-x: contain;
      scroll-padding: 0 var(--side);
      scroll-snap-type: x mandatory;
      scrollbar-width: thin;
    }

    .dragging {
      scroll-snap-type: none;
    }
  }

  @media (width < 640px) {
    main {
      --column-inset: var(--gutter);
    }

    .row {
      grid-template-columns: repeat(5, 100%);
      scrollbar-width: none;
    }

    .row > :global(*) {
      scroll-snap-stop: always;
    }
  }
</style>
