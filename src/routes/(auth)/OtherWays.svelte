<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="hint">{@render children()}</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 4px 16px;
    margin-top: 16px;
    padding-top: 16px;
    border-top: 1px solid var(--line);
    line-height: 24px;
    overflow-wrap: anywhere;
  }

  div :global(:is(a, button)) {
    border-radius: var(--radius-tag);
    color: var(--ink);
    text-decoration-line: underline;
    text-decoration-color: var(--line-strong);
    text-underline-offset: 3px;
  }

  div :global(:is(a, button):hover) {
    text-decoration-color: var(--ink);
  }
</style>
