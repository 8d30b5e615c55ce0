<script lang="ts">
  import { getBoard } from '$lib/sync/synced-board.svelte';

  const { cardId }: { cardId: string } = $props();
  const board = getBoard();

  let hasSaved = false;
  let wasRefused = $state(false);

  const words = $derived.by(() => {
    if (board.isSaving(cardId)) {
      hasSaved = true;
      return board.status === 'reconnecting' ? 'Waiting to save' : 'Saving...';
    }
    return hasSaved && !wasRefused ? 'Saved' : '';
  });

  $effect(() => {
    if (board.isSaving(cardId)) wasRefused = false;
  });

  $effect(() =>
    board.onRefused((change) => (wasRefused ||= 'cardId' in change && change.cardId === cardId)),
  );
</script>

<span role="status">
  <!-- Only the outcome is spoken, and each word waits a moment, so that typing causes no flicker. -->
  {#key words}<span aria-hidden={words === 'Saving...' || undefined}>{words}</span>{/key}
</span>

<style>
  span span {
    display: block;
    color: var(--muted);
    font-size: var(--text-small);
    white-space: nowrap;
    animation: fade-in var(--settle) 300ms backwards;
  }

  span span[aria-hidden] {
    animation-delay: 1s;
  }
</style>
