<!-- A month to pick a date from, with a dot on each day that has cards. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { addWeeks, isDay, weekOf, type CalendarDate, type Day } from '$lib/model/week';
  import { getCalendar } from '$lib/planning/context';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import MonthCalendar from '$lib/ui/MonthCalendar.svelte';

  interface Props {
    title: string;
    start: CalendarDate;
    current: readonly CalendarDate[];
    weekdaysOnly?: boolean;
    onpick: (date: CalendarDate) => void;
    onclose: () => void;
  }

  const WEEKS_SHOWN = 6;

  const { title, start, current, weekdaysOnly, onpick, onclose }: Props = $props();
  const board = getBoard();
  const calendar = getCalendar();

  let cursor = $state(untrack(() => start));
  let planned = $state.raw<readonly Day[]>([]);

  const firstWeek = $derived(weekOf(`${cursor.slice(0, 8)}01` as CalendarDate));

  $effect(() => {
    if (board.status !== 'live') return;
    void board.queries
      ?.daysWithCards(firstWeek, addWeeks(firstWeek, WEEKS_SHOWN))
      .then((days) => (planned = [...planned, ...(days ?? [])]));
  });

  /** The weeks at hand are known without a connection, and with what is not yet saved. */
  function hasCards(date: CalendarDate): boolean {
    if (!isDay(date)) return false;
    return board.hasWeek(weekOf(date)) ? board.cardsOn(date).length > 0 : planned.includes(date);
  }

  async function pick(date: CalendarDate): Promise<void> {
    const use = onpick;
    onclose();
    // The focus goes back first, so that what was picked is free to take it elsewhere.
    await tick();
    use(date);
  }
</script>

<Dialog {title} narrow {onclose}>
  <MonthCalendar
    bind:cursor
    today={calendar.today}
    {current}
    {hasCards}
    {weekdaysOnly}
    onpick={pick}
  />
</Dialog>
