<script lang="ts">
  import type { Snippet } from 'svelte';
  import Translatable from './Translatable.svelte';
  import Wordmark from './Wordmark.svelte';

  interface Props {
    /** The heading, and the tab's title unless `tab` is given. */
    title: string;
    tab?: string;
    children?: Snippet;
  }

  let { title, tab, children }: Props = $props();
</script>

<svelte:head><title>{tab ?? title} · Tack</title></svelte:head>

<header><Wordmark /></header>
<main translate="yes">
  <h1><Translatable text={title} /></h1>
  {@render children?.()}
</main>

<style>
  header {
    display: flex;
    align-items: center;
    height: calc(var(--bar-height) + 1px);
    padding: 0 var(--gutter);
    border-bottom: 1px solid var(--line);
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    max-width: 400px;
    margin: 0 auto;
    padding: clamp(32px, 7vw, 120px) var(--gutter) 48px;
  }

  h1 {
    font-size: var(--text-title);
    line-height: 30px;
    letter-spacing: -0.02em;
  }

  main > :global(.lede) {
    color: var(--muted);
    font-size: var(--text-column);
    line-height: 22px;
    text-wrap: pretty;
  }

  main :global(strong) {
    color: var(--ink);
    font-weight: 500;
  }
</style>
