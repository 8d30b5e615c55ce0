<!-- The top bar's way to Someday. On a phone the day tabs have it. -->
<script lang="ts">
  import { shortcutOf } from '$lib/commands/list';
  import { amount } from '$lib/model/amount';
  import { SOMEDAY } from '$lib/model/place';
  import { getDropTargets, getNavigation, getTray } from '$lib/planning/context';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Button from '$lib/ui/Button.svelte';

  const board = getBoard();
  const dropTargets = getDropTargets();
  const navigation = getNavigation();
  const tray = getTray();
  const id = $props.id();
</script>

<div data-keeps-selection>
  <Button
    variant="quiet"
    aria-label="Someday"
    aria-describedby={id}
    aria-expanded={tray.isOpen && navigation.onBoard}
    data-tip="Cards with no day"
    data-keys={shortcutOf('someday')}
    onclick={() => navigation.toggleTray()}
    {@attach dropTargets.attach(SOMEDAY)}
  >
    Someday
    {#if board.somedayCount > 0}<span>{board.somedayCount}</span>{/if}
  </Button>
  <span {id} hidden>{amount(board.somedayCount, 'open card')}</span>
</div>

<style>
  div {
    display: flex;
  }

  div > :global([aria-expanded='true']) {
    --muted: var(--ink);
    background: var(--wash);
  }

  span {
    font-weight: 400;
    font-variant-numeric: tabular-nums;
  }

  @media (width < 640px) {
    div {
      display: none;
    }
  }
</style>
