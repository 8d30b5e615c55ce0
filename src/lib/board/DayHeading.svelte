<script lang="ts">
  import { amount } from '$lib/model/amount';
  import { formatDay, type Day } from '$lib/model/week';
  import { getCalendar } from '$lib/planning/calendar.svelte';
  import { getNavigation } from '$lib/planning/navigation.svelte';
  import { getBoard } from '$lib/sync/synced-board.svelte';

  let { day }: { day: Day } = $props();

  const board = getBoard();
  const calendar = getCalendar();
  const navigation = getNavigation();
  const count = $derived(board.cardsOn(day).length);
</script>

<header class={{ marked: day === calendar.markedDay }}>
  <h2 id="day-{day}" aria-current={day === calendar.today ? 'date' : undefined}>
    {formatDay(day)}
  </h2>
  {#if board.hasWeek(navigation.week)}
    <span class="count" title={amount(count, 'card')}>{count}</span>
  {/if}
  {#if day === calendar.today}<span class="today">Today</span>{/if}
</header>

<style>
  header {
    display: flex;
    align-items: baseline;
    gap: 8px;
    margin: 0 var(--column-inset);
    padding: 18px 2px 9px;
    box-shadow: inset 0 -1px var(--line);
  }

  .marked {
    box-shadow: inset 0 -3px var(--accent);
  }

  h2 {
    font-size: var(--text-column);
    font-variant-numeric: tabular-nums;
  }

  span {
    color: var(--muted);
    font-size: var(--text-control);
  }

  .today {
    margin-left: auto;
    color: var(--ink);
    font-size: var(--text-small);
    font-weight: 500;
  }

  /* On a phone the tabs say all this. */
  @media (width < 640px) {
    header {
      position: absolute;
      width: 1px;
      height: 1px;
      padding: 0;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
