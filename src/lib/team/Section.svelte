<!-- One group of settings on the Profile page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Translatable from '$lib/ui/Translatable.svelte';

  const { title, children }: { title?: string; children: Snippet } = $props();
</script>

{#if title}<h2><Translatable text={title} /></h2>{/if}
<div>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    padding: clamp(16px, 4vw, 24px);
    border: 1px solid var(--line);
    border-radius: var(--radius-card);
    background: var(--surface);
  }
</style>
