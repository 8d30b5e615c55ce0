<script lang="ts">
  import { page } from '$app/state';
  import { rememberTimeZone } from '$lib/shell/cookies';
  import '$lib/ui/base.css';
  import { setOpenMenus } from '$lib/ui/menu';
  import ToastList from '$lib/ui/ToastList.svelte';
  import { setToasts, Toasts } from '$lib/ui/toasts.svelte';
  import { onMount } from 'svelte';
  import type { LayoutProps } from './$types';

  let { children }: LayoutProps = $props();

  setToasts(new Toasts());
  setOpenMenus(new Set());
  onMount(rememberTimeZone);
</script>

<svelte:head>
  <meta property="og:image" content="{page.url.origin}/link-preview.png" />
</svelte:head>

<ToastList />
{@render children()}
