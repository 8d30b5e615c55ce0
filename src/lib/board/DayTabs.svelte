<!-- On a phone, where one day shows at a time. -->
<script lang="ts">
  import { amount } from '$lib/model/amount';
  import { daysOf, formatDay } from '$lib/model/week';
  import { getCalendar } from '$lib/planning/calendar.svelte';
  import { getFocus } from '$lib/planning/focus';
  import { getNavigation } from '$lib/planning/navigation.svelte';
  import { getSelection } from '$lib/planning/selection.svelte';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import { getDrag } from './drag/drag.svelte';
  import { getBoardElements } from './elements';

  const board = getBoard();
  const calendar = getCalendar();
  const focus = getFocus();
  const navigation = getNavigation();
  const selection = getSelection();
  const { tabs } = getBoardElements();
  const drag = getDrag();
  const days = $derived(daysOf(navigation.week));

  function show(index: number): void {
    const day = days[index];
    if (!day) return;
    navigation.shownWeekday = index;
    focus.reveal(`column:${day}`);
    tabs.get(day)?.focus();
  }

  function onkeydown(event: KeyboardEvent, index: number): void {
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: 4 }[event.key];
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    show(next);
  }
</script>

<div role="tablist" aria-label="Days" data-keeps-selection={selection.picking || undefined}>
  {#each days as day, index (index)}
    {const selected = $derived(day === navigation.homeDay)}
    <button
      type="button"
      role="tab"
      class={{ marked: day === calendar.markedDay, target: day === drag.tab }}
      aria-selected={selected}
      aria-current={day === calendar.today ? 'date' : undefined}
      tabindex={selected ? 0 : -1}
      onclick={() => show(index)}
      onkeydown={(event) => onkeydown(event, index)}
      {@attach (tab) => tabs.register(day, tab)}
    >
      <b>{formatDay(day)}</b>
      <span>{board.hasWeek(navigation.week) ? amount(board.cardsOn(day).length, 'card') : ''}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: none;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 2px;
    padding: 8px var(--gutter) 0;
  }

  @media (width < 640px) {
    div {
      display: grid;
    }
  }

  button {
    position: relative;
    display: grid;
    align-content: center;
    height: 50px;
    overflow: hidden;
    border: 1px solid transparent;
    border-radius: var(--radius-card);
    color: var(--muted);
    white-space: nowrap;
  }

  b {
    font: 600 var(--text-control) / 18px var(--font-heading);
    font-variant-numeric: tabular-nums;
  }

  span {
    height: 15px;
    color: var(--muted);
    font-size: var(--text-tag);
    line-height: 15px;
  }

  [aria-selected='true'] {
    border-color: var(--line-strong);
    background: var(--surface);
    color: var(--ink);
  }

  .marked::after {
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: 3px;
    background: var(--accent);
  }

  .target {
    background: var(--accent-wash);
    box-shadow: var(--ring);
  }
</style>
