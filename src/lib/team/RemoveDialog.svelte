<script lang="ts">
  import { displayName, type Member } from '$lib/model/member';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { getToasts } from '$lib/ui/toasts.svelte';
  import { Submission } from './submission.svelte';

  const { member, onclose }: { member: Member; onclose: (isRemoved: boolean) => void } = $props();
  const board = getBoard();
  const toasts = getToasts();

  const isMe = $derived(member.id === board.me.id);
  const submission = new Submission();
  const error = $derived(submission.refusal?.message);

  async function remove(): Promise<void> {
    // Read now: the dialog may be gone by the time the answer comes.
    const done = isMe ? null : `${displayName(member)} was removed`;
    const form = new FormData();
    form.set('member', member.id);
    if (!(await submission.send('/team?/remove', form))) return;
    void board.catchUp();
    if (done) toasts.show(done);
    onclose(true);
  }
</script>

<Confirm
  title={isMe ? 'Remove yourself?' : `Remove ${displayName(member)}?`}
  action="Remove"
  danger
  busy={submission.isBusy}
  onconfirm={remove}
  onclose={() => onclose(false)}
>
  {#if isMe}
    <p>
      You lose the board at once, until a teammate invites you back. Your cards stay, unassigned.
    </p>
  {:else if !member.hasSignedIn}
    <p>Their invitation stops working. Their cards stay, unassigned. You can invite them back.</p>
  {:else}
    <p>They lose the board at once. Their cards stay, unassigned. You can invite them back.</p>
  {/if}
  {#if error}<p class="error" role="alert">{error}</p>{/if}
</Confirm>

<style>
  .error {
    margin-top: 12px;
    color: var(--danger);
  }
</style>
