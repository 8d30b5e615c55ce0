<script lang="ts">
  import { page } from '$app/state';
  import { isBoardPath } from '$lib/offline/paths';
  import Button from '$lib/ui/Button.svelte';
  import type { Component, Snippet } from 'svelte';

  /** What an error page says, in the frame that the viewer is entitled to. */
  let { frame: Frame }: { frame: Component<{ title: string; children: Snippet }> } = $props();
</script>

{#if page.status === 404}
  <Frame title="Page not found">
    <p class="muted">Nothing is pinned at this address.</p>
    <div><Button large variant="primary" href="/">Go to this week</Button></div>
  </Frame>
{:else}
  <Frame title={page.status === 503 ? 'The board is out of reach' : 'Something went wrong'}>
    <p class="muted">Nothing is lost. Give it a moment, then try again.</p>
    <div data-sveltekit-reload>
      <Button large variant="primary" href={page.url.pathname + page.url.search}>Try again</Button>
      {#if !isBoardPath(page.url.pathname)}<Button large href="/">Back to the board</Button>{/if}
    </div>
  </Frame>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin-top: 20px;
  }
</style>
