<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<p>{@render children()}</p>

<style>
  p {
    color: var(--muted);
    font-size: var(--text-column);
    line-height: 22px;
    overflow-wrap: anywhere;
    text-wrap: pretty;
  }

  p :global(strong) {
    color: var(--ink);
    font-weight: 500;
  }
</style>
