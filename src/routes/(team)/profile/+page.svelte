<script lang="ts">
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import ProfileForm from '$lib/team/ProfileForm.svelte';
  import Page from '$lib/ui/Page.svelte';

  const { form } = $props();
  const board = getBoard();
</script>

<Page title="Profile">
  <p class="lead">How your teammates see you on the board.</p>
  <ProfileForm refused={form ?? null} />
  <p class="address">
    You sign in as {board.me.email}. To change that, invite the new address on the
    <a href="/team">Team page</a>.
  </p>
</Page>

<style>
  p {
    color: var(--muted);
    overflow-wrap: anywhere;
  }

  .lead {
    margin-bottom: 28px;
  }

  .address {
    margin-top: 16px;
    font-size: var(--text-control);
  }
</style>
