<script lang="ts">
  import { displayName, type Member } from '$lib/model/member';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { formAbout } from './send-form';
  import { Submission } from './submission.svelte';

  interface Props {
    member: Member;
    oninvited: (email: string) => void;
    onremove: () => void;
  }

  const { member, oninvited, onremove }: Props = $props();
  const board = getBoard();

  const name = $derived(displayName(member));
  const at = $derived(member.email.indexOf('@'));
  const submission = new Submission('/team?/inviteAgain', 'inviteAgain');

  async function inviteAgain(): Promise<void> {
    const { email } = member;
    if (await submission.send(formAbout(member), `Invitation sent to ${email}`)) oninvited(email);
  }
</script>

<!-- A long address breaks before its @ rather than in the middle of a word. -->
{#snippet address()}{member.email.slice(0, at)}<wbr />{member.email.slice(at)}{/snippet}

<li>
  <Avatar {member} size={36} decorative />
  <div class="who">
    <p class="name">
      {#if member.name}<bdi>{name}</bdi>{:else}{@render address()}{/if}
      {#if member.id === board.me.id}<span class="hint">(you)</span>{/if}
    </p>
    {#if member.name}<p class="hint">{@render address()}</p>{/if}
  </div>
  {#if !member.hasSignedIn}
    <div class="waiting">
      <small>Not signed in yet</small>
      <Button
        variant="quiet"
        aria-label="Resend invitation to {name}"
        busy={submission.isBusy}
        onclick={inviteAgain}
      >
        Resend invitation
      </Button>
    </div>
  {/if}
  <div class="remove">
    <Button variant="quiet" aria-label="Remove {name}" onclick={onremove}>Remove</Button>
  </div>
  {#if submission.fault}<p class="error" role="alert">{submission.fault}</p>{/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 48px minmax(0, 1fr) auto auto;
    align-items: center;
    min-height: 64px;
    padding: 11px 8px 11px 16px;
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  .who {
    padding-right: 8px;
  }

  .name {
    font-weight: 500;
  }

  .hint {
    font-weight: 400;
  }

  .waiting {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 4px;
  }

  small {
    padding: 0 6px;
    border-radius: var(--radius-tag);
    background: var(--wash);
  }

  .remove {
    grid-area: 1 / 4;
  }

  .error {
    grid-column: 2 / -1;
    margin-top: 4px;
  }

  @media (width < 640px) {
    li {
      padding-inline: 12px 4px;
    }

    .waiting {
      grid-area: 2 / 2 / auto / -1;
      justify-content: space-between;
      margin-bottom: -6px;
    }
  }

  /* A phone with a large font: an address needs the whole row. */
  @media (width < 320px) {
    .remove {
      grid-area: auto / 2 / auto / -1;
    }
  }
</style>
