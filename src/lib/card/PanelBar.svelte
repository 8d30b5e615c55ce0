<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Wordmark from '$lib/ui/Wordmark.svelte';

  interface Props {
    onclose: () => void;
    children?: Snippet;
  }

  const { onclose, children }: Props = $props();
</script>

<div class="bar">
  <span class="wordmark"><Wordmark /></span>
  {@render children?.()}
  <IconButton label="Close" keys="Escape" onclick={onclose}><X size={16} /></IconButton>
</div>

<style>
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: end;
    gap: 2px;
    height: 48px;
    padding: 0 8px 0 var(--panel-gutter, 18px);
    border-bottom: 1px solid var(--line);
  }

  .wordmark {
    display: none;
    margin-right: auto;
  }

  /* Only a phone's open card covers the top bar. */
  @media (width < 640px) {
    .bar {
      gap: 0;
      padding-right: 4px;
    }

    .wordmark {
      display: flex;
    }
  }
</style>
