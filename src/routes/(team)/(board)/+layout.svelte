<script lang="ts">
  import BoardPage from '$lib/shell/BoardPage.svelte';
  import type { LayoutProps } from './$types';

  let { children }: LayoutProps = $props();
</script>

<BoardPage />
{@render children()}
