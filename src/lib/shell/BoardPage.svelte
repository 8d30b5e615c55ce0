<!-- The week, with the editor that it lends to a title. -->
<script lang="ts">
  import WeekBoard from '$lib/board/WeekBoard.svelte';
  import { getEditing } from '$lib/planning/editing.svelte';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import { renamer } from './renamer';

  const board = getBoard();
  const editing = getEditing();
  const card = $derived(editing.renaming && board.card(editing.renaming.cardId));
</script>

<WeekBoard>
  {#snippet titleEditor()}
    {#if card && editing.renaming && renamer.current}
      {#key editing.renaming}<renamer.current {card} renaming={editing.renaming} />{/key}
    {:else}
      {card?.title}
    {/if}
  {/snippet}
</WeekBoard>
