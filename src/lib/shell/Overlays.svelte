<!-- Whatever opens over the page. None of it is in the first download. -->
<script lang="ts" module>
  import type { Sheet } from '$lib/board/planner.svelte';
  import { menuPopup } from '$lib/ui/menu';
  import { NOT_LOADED, OnDemand } from '$lib/ui/on-demand.svelte';
  import type { Component } from 'svelte';

  const panel = new OnDemand(() => import('$lib/card/CardPanel.svelte'));
  const printed = new OnDemand(() => import('$lib/board/PrintedWeek.svelte'));
  const sheets: Record<Sheet, OnDemand<Component<{ onclose: () => void }>>> = {
    palette: new OnDemand(() => import('$lib/search/Palette.svelte')),
    deleted: new OnDemand(() => import('$lib/search/RecentlyDeleted.svelte')),
    export: new OnDemand(() => import('$lib/export/ExportDialog.svelte')),
    import: new OnDemand(() => import('$lib/import/ImportDialog.svelte')),
    shortcuts: new OnDemand(() => import('$lib/commands/Shortcuts.svelte')),
    carry: new OnDemand(() => import('$lib/board/CarryOver.svelte')),
    'sign-out': new OnDemand(() => import('./SignOut.svelte')),
  };

  /** Fetched once the board is up, most wanted first, so that they open at once and offline. */
  const SOON = [
    panel,
    menuPopup,
    sheets.palette,
    sheets.carry,
    sheets['sign-out'],
    sheets.shortcuts,
    printed,
  ];
</script>

<script lang="ts">
  import { getPlanner } from '$lib/board/planner.svelte';
  import { holdKeys, replay } from '$lib/commands/held-input';
  import { nextPaint } from '$lib/ui/motion';
  import { tick, untrack } from 'svelte';

  const planner = getPlanner();
  const { address, board, toasts } = planner;

  const sheet = $derived(planner.sheet && sheets[planner.sheet]);
  const cardId = $derived(address.onBoard ? address.cardId : null);
  const isUp = $derived(board.status !== 'starting');

  async function load(part: OnDemand<unknown>, giveUp: () => void): Promise<void> {
    if (untrack(() => part.current)) return;
    const held = holdKeys();
    if (await part.load()) {
      await tick();
      return replay(held);
    }
    held.stop();
    toasts.show(NOT_LOADED);
    giveUp();
  }

  async function loadSoon(): Promise<void> {
    // The live board is painted first.
    await nextPaint();
    for (const part of SOON) await part.load();
  }

  $effect(() => void (sheet && load(sheet, () => (planner.sheet = null))));
  $effect(() => void (cardId && load(panel, () => planner.closeCard())));
  $effect(() => void (isUp && loadSoon()));
</script>

{#if cardId && panel.current}
  {#key cardId}<panel.current {cardId} onclose={() => planner.closeCard()} />{/key}
{/if}
{#if sheet?.current}
  <sheet.current onclose={() => (planner.sheet = null)} />
{/if}
{#if printed.current}<printed.current />{/if}
