<script lang="ts">
  import { page } from '$app/state';
  import Trouble from '$lib/shell/Trouble.svelte';
  import PrivatePage from '$lib/team/PrivatePage.svelte';
  import AuthPage from '$lib/ui/AuthPage.svelte';
</script>

{#if page.error?.outsider}
  <PrivatePage title={page.error.message} {...page.error.outsider} />
{:else}
  <Trouble frame={AuthPage} />
{/if}
