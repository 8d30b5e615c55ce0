<!-- Shows while several cards are selected, so that a touch screen can act on them too. -->
<script lang="ts">
  import { cardsMenu } from '$lib/commands/menus';
  import { amount } from '$lib/model/amount';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import X from '@lucide/svelte/icons/x';
  import { getPlanner } from './planner.svelte';

  const planner = getPlanner();
  const { selection } = planner;
</script>

<div role="group" aria-label="Selection" data-keeps-selection>
  <span role="status">{amount(selection.cards.length, 'card')} selected</span>
  <Menu label="Selected cards' menu" groups={() => cardsMenu(planner, selection.cards)}>
    <Ellipsis size={16} />
  </Menu>
  <IconButton label="Select nothing" onclick={() => selection.clear()}><X size={16} /></IconButton>
</div>

<style>
  div {
    position: absolute;
    right: var(--gutter);
    bottom: max(8px, env(safe-area-inset-bottom));
    z-index: 10;
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 3px 3px 3px 14px;
    border: 1px solid var(--ink);
    border-radius: var(--radius-dialog);
    background: var(--surface);
    font-size: var(--text-control);
    font-weight: 500;
    animation: arrive var(--quick) var(--ease);
  }

  span {
    margin-right: 8px;
  }
</style>
