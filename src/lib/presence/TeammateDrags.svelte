<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Card } from '$lib/model/card';
  import type { Week } from '$lib/model/week';
  import type { BoardLayout } from './point';
  import { getRoom } from './room.svelte';

  interface Props {
    week: Week;
    /** Draws a card as the board does. */
    face: Snippet<[Card]>;
    measure: () => BoardLayout;
  }

  const { week, face, measure }: Props = $props();
  const room = getRoom();
  const hasCompany = $derived(room.people.length > 1);
</script>

<!-- Fetched when a teammate arrives, so it is ready before they lift anything. -->
{#if hasCompany}
  {#await import('./TravellingCard.svelte') then { default: TravellingCard }}
    <div class="overlay" aria-hidden="true">
      {#each room.drags as held (held.visitId + held.drag.cardId)}
        {#if held.week === week}<TravellingCard {held} {face} {measure} />{/if}
      {/each}
    </div>
  {:catch}
    <!-- Without it a teammate's move still shows, at the drop. -->
  {/await}
{/if}

<style>
  .overlay {
    position: fixed;
    z-index: 5;
    inset: 0;
    overflow: hidden;
    contain: strict;
    pointer-events: none;
  }
</style>
