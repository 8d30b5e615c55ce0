<script lang="ts">
  import { amount } from '$lib/model/amount';
  import { addWeeks, formatDay } from '$lib/model/week';
  import { getActions } from '$lib/planning/actions';
  import { getCalendar } from '$lib/planning/calendar.svelte';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { getToasts } from '$lib/ui/toasts.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const LISTED = 8;

  const actions = getActions();
  const board = getBoard();
  const calendar = getCalendar();
  const toasts = getToasts();
  const isKnown = $derived(board.hasWeek(addWeeks(calendar.thisWeek, -1)));
  // Live, so that what is counted on the screen is what moves.
  const cards = $derived(actions.leftOver(calendar.thisWeek));

  function carry(): void {
    const moving = cards;
    onclose();
    if (!actions.carryOver(moving)) toasts.show(`${amount(moving.length, 'card')} carried over`);
  }
</script>

{#if isKnown && cards.length > 0}
  <Confirm
    title="Carry over {amount(cards.length, 'card')}?"
    action="Carry over"
    onconfirm={carry}
    {onclose}
  >
    <p>What is unfinished from last week moves to the same weekdays this week.</p>
    <ul>
      {#each cards.slice(0, LISTED) as card (card.id)}
        <li><span>{formatDay(card.day).slice(0, 3)}</span><bdi>{card.title}</bdi></li>
      {/each}
      {#if cards.length > LISTED}<li><span></span>and {cards.length - LISTED} more</li>{/if}
    </ul>
  </Confirm>
{:else}
  <Dialog title={isKnown ? 'Nothing to carry over' : 'Carry over'} {onclose}>
    <p role="status">
      {#if isKnown}
        Last week has no unfinished cards.
      {:else if board.status === 'reconnecting'}
        Last week will be counted when the connection is back.
      {:else}
        Counting last week's cards...
      {/if}
    </p>
    <div><Button onclick={onclose}>Back to the board</Button></div>
  </Dialog>
{/if}

<style>
  p {
    color: var(--muted);
  }

  ul {
    margin-top: 12px;
    color: var(--ink);
    font-size: var(--text-control);
  }

  li {
    display: grid;
    grid-template-columns: 40px minmax(0, 1fr);
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }

  span {
    color: var(--muted);
  }

  div {
    margin-top: 20px;
    text-align: right;
  }
</style>
