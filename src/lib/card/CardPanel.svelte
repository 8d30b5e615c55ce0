<!-- The open card, or the reason why there is none to show. -->
<script lang="ts">
  import type { Card } from '$lib/model/card';
  import { isId } from '$lib/model/id';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import OpenCard from './OpenCard.svelte';
  import PanelBar from './PanelBar.svelte';

  interface Props {
    cardId: string;
    onclose: () => void;
  }

  const { cardId, onclose }: Props = $props();
  const board = getBoard();

  let missingId = $state<string | null>(null);
  let lastShown: Card | undefined;

  // When a teammate moves the card to a far week, the board lets go of it until it is fetched
  // again. The editors must not vanish from under the typist meanwhile.
  const card = $derived.by(() => {
    const stillWanted = lastShown?.id === cardId && missingId !== cardId;
    lastShown = board.card(cardId) ?? (stillWanted ? lastShown : undefined);
    return lastShown;
  });
  const missing = $derived(missingId === cardId || !isId(cardId));

  $effect(() => {
    const id = cardId;
    if (missing || board.card(id) || board.status !== 'live') return;
    board.loadCard(id).then(
      (found) => (missingId = found ? null : id),
      // The board is reconnecting, and this runs again once it is live.
      () => undefined,
    );
  });
</script>

<Dialog title={card?.title ?? 'Card'} kind="side" bare {onclose}>
  {#if card}
    {#key card.id}<OpenCard {card} {onclose} />{/key}
  {:else}
    <PanelBar {onclose} />
    <div class="absent" role="status">
      {#if missing}
        <h2>There is no card at this address</h2>
        <p>The link may have been cut short.</p>
        <Button onclick={onclose}>Back to the board</Button>
      {:else if board.status === 'reconnecting'}
        <p>This card will open when you are back online.</p>
      {:else}
        <p>Opening the card...</p>
      {/if}
    </div>
  {/if}
</Dialog>

<style>
  .absent {
    display: grid;
    justify-items: center;
    gap: 6px;
    margin: auto 0;
    padding: 0 24px 20dvh;
    text-align: center;
  }

  h2 {
    font-size: var(--text-input);
  }

  p {
    margin-bottom: 10px;
    color: var(--muted);
  }
</style>
