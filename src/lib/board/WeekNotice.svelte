<!-- What stands over the columns when the week has no cards to show. -->
<script lang="ts">
  import { getEditing, getNavigation } from '$lib/planning/context';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Button from '$lib/ui/Button.svelte';

  let { week }: { week: 'waiting' | 'empty' } = $props();

  const board = getBoard();
  const editing = getEditing();
  const navigation = getNavigation();
</script>

<div>
  {#if week === 'empty'}
    <p>Nothing planned for this week yet</p>
    <Button variant="primary" onclick={() => editing.compose(navigation.homeDay)}>Add card</Button>
  {:else if board.status === 'reconnecting'}
    <p>This week will load when the connection is back</p>
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: 42% var(--gutter) auto;
    display: grid;
    justify-items: center;
    gap: 14px;
    text-align: center;
    pointer-events: none;
  }

  div > :global(button) {
    pointer-events: auto;
  }

  p {
    font: 600 var(--text-column) / 22px var(--font-heading);
  }
</style>
