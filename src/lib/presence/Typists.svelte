<script lang="ts">
  import { fade } from 'svelte/transition';
  import type { TextField } from '$lib/model/change';
  import NameTag from './NameTag.svelte';
  import { whoIs } from './phrases';
  import { getRoom } from './room.svelte';

  const { cardId, field }: { cardId: string; field: TextField } = $props();
  const room = getRoom();
  const typists = $derived(room.typistsIn(cardId, field));
</script>

{#if typists[0]}
  <span class="typists" transition:fade={{ duration: 150 }}>
    <NameTag member={typists[0]} text={whoIs(typists, 'typing')} />
  </span>
{/if}

<style>
  .typists {
    display: inline-flex;
    min-width: 0;
    max-width: 100%;
    pointer-events: none;
  }
</style>
