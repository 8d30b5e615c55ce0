<!-- In the open card, what its dot said. -->
<script lang="ts">
  import { getWhatChanged } from '$lib/planning/context';
  import Dot from './Dot.svelte';

  const { cardId }: { cardId: string } = $props();
  const whatChanged = getWhatChanged();
  const change = $derived(whatChanged.unseen?.opened);
</script>

<!-- A deleted card already says who deleted it. -->
{#if change?.card.id === cardId && !change.card.deleted}
  <p class="hint"><Dot member={change.by} />{change.line}</p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: 8px;
    margin: 4px 0 8px;
  }
</style>
