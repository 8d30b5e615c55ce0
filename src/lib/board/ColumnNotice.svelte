<!-- What a column shows while it has no cards, or they have not arrived. -->
<script lang="ts">
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import { getDrag } from './drag/drag.svelte';

  interface Props {
    isTray: boolean;
    isLoaded: boolean;
    /** An empty week says so once, not five times. */
    isWeekEmpty: boolean;
  }

  const { isTray, isLoaded, isWeekEmpty }: Props = $props();
  const board = getBoard();
  const drag = getDrag();
  const dragging = $derived(drag.active);
</script>

{#if !isLoaded && isTray && board.status === 'reconnecting'}
  <p class={['hint', { dragging }]}>Someday will load when the connection is back.</p>
{:else if !isLoaded}
  <div class="waiting"><i></i><i></i></div>
{:else if isTray}
  <p class={['hint', { dragging }]}>Cards with no day wait here, the same in every week.</p>
{:else if !isWeekEmpty}
  <p class={['hint', { dragging }]}>
    Nothing planned yet. <span class="key">Press N to add a card.</span>
  </p>
{/if}

<style>
  p {
    margin-bottom: 8px;
    padding: 2px;
  }

  .key {
    display: inline-block;
  }

  .waiting i {
    display: block;
    height: 72px;
    margin-bottom: 8px;
    border-radius: var(--radius-card);
    background: color-mix(in srgb, var(--line) 50%, transparent);
    animation: fade-in 900ms infinite alternate-reverse;
  }

  .dragging {
    opacity: 0;
  }

  @media (hover: none) {
    .key {
      display: none;
    }
  }
</style>
