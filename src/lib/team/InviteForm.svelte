<script lang="ts">
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { getToasts } from '$lib/ui/toasts.svelte';
  import { Submission, type FormSubmit } from './submission.svelte';

  /** What the server made of a form sent before the page's script arrived. */
  const { refused }: { refused?: { email?: string; message?: string } | null } = $props();
  const board = getBoard();
  const toasts = getToasts();

  let email = $derived(refused?.email ?? '');
  const submission = new Submission(() => (refused?.message ? { message: refused.message } : null));

  /** An invitation has gone to this address after all, so the form has no more to say of it. */
  export function settle(address: string): void {
    if (email.trim().toLowerCase() === address) [email, submission.refusal] = ['', null];
  }

  async function onsubmit(event: FormSubmit): Promise<void> {
    const sent = email;
    const isSent = await submission.submit(event, '/team?/invite');
    // Also after a refusal: an address is listed even when its mail could not be sent.
    void board.catchUp();
    if (!isSent) return;
    toasts.show(`Invitation sent to ${sent.trim().toLowerCase()}`);
    if (email === sent) email = '';
  }
</script>

<h2>Invite a teammate</h2>
<form method="POST" action="/team?/invite" novalidate {onsubmit}>
  <Field
    label="Email"
    name="email"
    type="email"
    autocomplete="off"
    hint={submission.isBusy
      ? 'Sending the invitation...'
      : 'They get a sign-in link, good for 7 days.'}
    refusal={submission.refusal && { ...submission.refusal, field: 'email' }}
    bind:value={email}
  />
  <Button variant="primary" large busy={submission.isBusy}>Invite</Button>
</form>

<style>
  h2 {
    margin-bottom: 10px;
    font-size: var(--text-column);
  }

  form {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: start;
    gap: 8px;
  }

  /* Level with the input, below the field's label. */
  form > :global(button) {
    margin-top: 26px;
  }
</style>
