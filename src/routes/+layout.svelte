<script lang="ts">
  import { page } from '$app/state';
  import { rememberTimeZone } from '$lib/shell/cookies';
  import '$lib/ui/base.css';
  import ToastList from '$lib/ui/ToastList.svelte';
  import { setToasts, Toasts } from '$lib/ui/toasts.svelte';
  import { onMount } from 'svelte';
  import type { LayoutProps } from './$types';

  let { children }: LayoutProps = $props();

  setToasts(new Toasts());
  // Reading a cookie waits on the browser, which need not hold up the page's start.
  onMount(() => void setTimeout(rememberTimeZone));
</script>

<svelte:head>
  <meta property="og:image" content="{page.url.origin}/link-preview.png" />
</svelte:head>

<ToastList />
{@render children()}
