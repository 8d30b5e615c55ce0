<!--
  The service worker keeps this page, which has no data in it, and gives it for any week when there
  is no network. Its mark in the head tells hooks.ts to keep the weeks' addresses on this route.
-->
<script lang="ts">
  import { version } from '$app/environment';
  import { beforeNavigate } from '$app/navigation';
  import { onMount, type ComponentProps } from 'svelte';
  import { readCopy } from '$lib/offline/caches';
  import { isBoardPath } from '$lib/offline/paths';
  import BoardPage from '$lib/shell/BoardPage.svelte';
  import Shell from '$lib/shell/Shell.svelte';

  let start = $state.raw<ComponentProps<typeof Shell>['start']>();

  onMount(async () => {
    if (!isBoardPath(location.pathname)) return location.replace('/');
    const copy = await readCopy();
    if (copy?.label.release === version) start = await copy.data.json();
    else location.reload();
  });

  // Every other page needs the server, and a document of its own.
  beforeNavigate(({ to, type, willUnload, cancel }) => {
    if (!to || willUnload || isBoardPath(to.url.pathname)) return;
    if (type === 'popstate') return location.reload();
    cancel();
    location.assign(to.url);
  });
</script>

<svelte:head><meta name="tack-offline" /></svelte:head>

{#if start}<Shell {start}><BoardPage /></Shell>{/if}
