<script lang="ts">
  import type { Snippet } from 'svelte';
  import Translatable from '$lib/ui/Translatable.svelte';

  interface Props {
    title: string;
    /** Shown beside the heading. */
    aside?: Snippet;
    children: Snippet;
  }

  const { title, aside, children }: Props = $props();
</script>

<section aria-label={title}>
  <div class="heading">
    <h2><Translatable text={title} /></h2>
    {@render aside?.()}
  </div>
  {@render children()}
</section>

<style>
  section {
    margin-top: 16px;
    padding-top: 18px;
    border-top: 1px solid var(--line);
  }

  .heading {
    display: flex;
    align-items: center;
    gap: 10px;
    margin-bottom: 8px;
  }

  h2 {
    font-size: var(--text-control);
  }
</style>
