<script lang="ts">
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import InviteForm from '$lib/team/InviteForm.svelte';
  import TeamList from '$lib/team/TeamList.svelte';
  import Page from '$lib/ui/Page.svelte';

  const { form } = $props();
  const board = getBoard();
</script>

<Page title="Team">
  <p>Everyone at {board.team.name} can change any card, invite people and remove them.</p>
  <InviteForm refused={form} />
  <TeamList />
</Page>

<style>
  p {
    margin-bottom: 28px;
    color: var(--muted);
  }
</style>
