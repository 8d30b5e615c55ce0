<script lang="ts">
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import FieldForm from '$lib/team/FieldForm.svelte';
  import { Submission } from '$lib/team/submission.svelte';
  import TeamList from '$lib/team/TeamList.svelte';
  import Page from '$lib/ui/Page.svelte';

  const board = getBoard();
  const invitation = new Submission('/team?/invite', 'invite');
  const renaming = new Submission('/team?/rename', 'rename', () => board.team.name);

  const address = $derived(invitation.text.trim().toLowerCase());

  /** An invitation has gone to this address after all, so the form has no more to say of it. */
  function oninvited(email: string): void {
    if (email === address) [invitation.text, invitation.refusal] = ['', null];
  }
</script>

<Page title="Team">
  <p class="muted">
    Everyone at {board.team.name} can change any card, invite people and remove them.
  </p>
  <h2>Invite a teammate</h2>
  <FieldForm
    submission={invitation}
    label="Email"
    name="email"
    type="email"
    hint={invitation.isBusy
      ? 'Sending the invitation...'
      : 'They get a sign-in link, good for 7 days.'}
    button="Invite"
    variant="primary"
    done="Invitation sent to {address}"
  />
  <TeamList {oninvited} />
  <FieldForm
    submission={renaming}
    label="Team name"
    name="name"
    dir="auto"
    hint="It is in invitations, and anyone can see it on the sign-in page."
    button="Rename"
    done="Team renamed"
  />
</Page>
