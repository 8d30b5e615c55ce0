<script lang="ts">
  import { amount } from '$lib/model/amount';
  import { getBoard } from '$lib/sync/synced-board.svelte';

  const board = getBoard();
</script>

<div role="status">
  {#if board.status === 'reconnecting'}
    <p>
      Reconnecting...
      {#if board.unsent > 0}
        <span>{amount(board.unsent, 'change is', 'changes are')} waiting.</span>
        {#if !board.hasStorage}<strong>
            Keep this tab open: the browser is not storing changes.
          </strong>{/if}
      {/if}
    </p>
  {/if}
</div>

<style>
  p {
    background: var(--ink);
    color: var(--surface);
    font-size: var(--text-small);
    font-weight: 500;
    line-height: 24px;
    text-align: center;
    animation: fade-in var(--quick);
  }

  strong {
    margin-left: 6px;
    font-weight: 600;
  }

  span {
    margin-left: 6px;
    font-weight: 400;
    opacity: 0.8;
  }
</style>
