<!-- Shows while several cards are selected, so that a touch screen can act on them too. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import X from '@lucide/svelte/icons/x';
  import { getCommands } from '$lib/commands/commands';
  import { amount } from '$lib/model/amount';
  import { getSelection } from '$lib/planning/selection.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Menu from '$lib/ui/Menu.svelte';

  const commands = getCommands();
  const selection = getSelection();
</script>

<div role="group" aria-label="Selection" data-keeps-selection>
  <span role="status">{amount(selection.cards.length, 'card')} selected</span>
  <Menu label="Selected cards' menu" groups={() => commands.cardsMenu(selection.cards)}>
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
