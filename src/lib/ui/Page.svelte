<script lang="ts">
  import type { Snippet } from 'svelte';
  import Translatable from './Translatable.svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · Tack</title></svelte:head>

<main>
  <div>
    <h1><Translatable text={title} /></h1>
    {@render children()}
  </div>
</main>

<style>
  main {
    position: relative;
    flex: 1;
    padding: clamp(24px, 6vw, 48px) var(--gutter) 80px;
    overflow-y: auto;
  }

  div {
    max-width: 640px;
    margin: 0 auto;
  }

  h1 {
    margin-bottom: 8px;
    font-size: var(--text-title);
    line-height: 30px;
  }

  div > :global(h2) {
    width: fit-content;
    margin: 32px 0 10px;
    font-size: var(--text-column);
  }
</style>
