<!-- A card's avatar, as the button that picks its assignee. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getCommands } from '$lib/commands/commands';
  import { shortcutOf } from '$lib/commands/list';
  import type { Card } from '$lib/model/card';
  import { fullName } from '$lib/model/member';
  import { getFocus, getSelection } from '$lib/planning/context';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Menu from '$lib/ui/menu/Menu.svelte';

  const { card }: { card: Card } = $props();

  const board = getBoard();
  const commands = getCommands();
  const focus = getFocus();
  const selection = getSelection();
  const cardId = untrack(() => card.id);
  const assignee = $derived(board.member(card.assigneeId));

  let menu: Menu;

  $effect(() => focus.register(`assignee:${cardId}`, { focus: () => void menu.open() }));
</script>

<!-- The keyboard's way here is A, so the button passes the focus on to its card. -->
<span
  class={['picker', { nobody: !assignee }]}
  data-keys={shortcutOf('pick-assignee')}
  onfocusin={() => focus.moveQuietly(`card:${cardId}`)}
>
  <Menu
    label={assignee ? `Assigned to ${fullName(assignee)}` : 'Assign'}
    groups={() => commands.assigneeMenu(selection.has(cardId) ? selection.cards : [card])}
    hasTip
    tabindex={-1}
    bind:this={menu}
  >
    {#if assignee}<Avatar member={assignee} />{:else}<i></i>{/if}
  </Menu>
</span>

<style>
  .picker {
    --control: 28px;
    --radius-control: 50%;
    display: block;
    margin: calc((var(--size) - var(--control)) / 2);
  }

  /* A head and shoulders in a dashed ring. */
  i {
    position: relative;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border: 1px dashed var(--line-field);
    border-radius: 50%;
  }

  i::before {
    content: '';
    position: absolute;
    inset: 24% 34% 44%;
    border-radius: 50%;
    background: var(--line-strong);
    box-shadow: 0 0.8em 0 0.25em var(--line-strong);
  }

  @media (pointer: coarse) {
    .picker {
      --control: 44px;
    }
  }
</style>
