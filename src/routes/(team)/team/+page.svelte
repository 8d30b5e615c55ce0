<script lang="ts">
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import InviteForm from '$lib/team/InviteForm.svelte';
  import TeamList from '$lib/team/TeamList.svelte';
  import TeamName from '$lib/team/TeamName.svelte';
  import Page from '$lib/ui/Page.svelte';

  const { form } = $props();
  const board = getBoard();

  let inviteForm: InviteForm;
  const isRename = $derived(form?.name !== undefined);
</script>

<Page title="Team">
  <p>Everyone at {board.team.name} can change any card, invite people and remove them.</p>
  <InviteForm bind:this={inviteForm} refused={isRename ? null : form} />
  <TeamList oninvited={(email) => inviteForm.settle(email)} />
  <TeamName refused={isRename ? form : null} />
</Page>

<style>
  p {
    margin-bottom: 28px;
    color: var(--muted);
  }
</style>
