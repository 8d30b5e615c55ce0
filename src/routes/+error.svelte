<script lang="ts">
  import Trouble from '$lib/shell/Trouble.svelte';
  import AuthPage from '$lib/ui/AuthPage.svelte';
</script>

<Trouble frame={AuthPage} />
