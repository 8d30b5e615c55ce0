<!-- The week, with the editor that it lends to a title. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import WeekBoard from '$lib/board/WeekBoard.svelte';
  import { SharedText } from '$lib/card/shared-text.svelte';
  import TitleEditor from '$lib/card/TitleEditor.svelte';
  import { getEditing } from '$lib/planning/editing.svelte';
  import { getBoard } from '$lib/sync/synced-board.svelte';

  const board = getBoard();
  const editing = getEditing();

  /** It outlives its editor, which goes if the card is moved. */
  const title = $derived.by(() => {
    const { renaming } = editing;
    return (
      renaming && untrack(() => new SharedText(board, renaming.cardId, 'title', renaming.caret))
    );
  });
</script>

<WeekBoard>
  {#snippet titleEditor()}{#if title}<TitleEditor {title} />{/if}{/snippet}
</WeekBoard>
