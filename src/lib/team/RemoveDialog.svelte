<script lang="ts">
  import { displayName, type Member } from '$lib/model/member';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { formAbout } from './send-form';
  import { Submission } from './submission.svelte';

  const { member, onclose }: { member: Member; onclose: (isRemoved: boolean) => void } = $props();
  const board = getBoard();

  const isMe = $derived(member.id === board.me.id);
  const submission = new Submission('/team?/remove', 'remove');

  async function remove(): Promise<void> {
    const done = isMe ? undefined : `${displayName(member)} was removed`;
    if (await submission.send(formAbout(member), done)) onclose(true);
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
  {#if submission.fault}<p class="error" role="alert">{submission.fault}</p>{/if}
</Confirm>

<style>
  .error {
    margin-top: 12px;
  }
</style>
