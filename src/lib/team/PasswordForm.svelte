<script lang="ts">
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { getToasts } from '$lib/ui/toasts.svelte';
  import type { FormRefusal } from './send-form';
  import { Submission, type FormSubmit } from './submission.svelte';

  /** What the server made of a form sent before the page's script arrived. */
  const { refused }: { refused: FormRefusal | null } = $props();
  const board = getBoard();
  const toasts = getToasts();

  const submission = new Submission(() => refused);
  const refusal = $derived(submission.refusal);

  async function onsubmit(event: FormSubmit): Promise<void> {
    const form = event.currentTarget;
    if (!(await submission.submit(event, '/profile'))) return;
    form.reset();
    toasts.show('Password changed. You are signed out everywhere else.');
  }
</script>

<form method="POST" novalidate {onsubmit}>
  <input type="hidden" name="task" value="password" />
  <input hidden readonly autocomplete="username" defaultValue={board.me.email} />
  <Field
    label="Current password"
    name="current"
    type="password"
    autocomplete="current-password"
    {refusal}
  />
  <Field
    label="New password"
    name="password"
    type="password"
    autocomplete="new-password"
    hint="8 characters or more."
    {refusal}
  />
  <div>
    <Button large busy={submission.isBusy}>Change password</Button>
    {#if refusal && !refusal.field}<p role="alert">{refusal.message}</p>{/if}
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(220px, 100%), 1fr));
    align-items: start;
    gap: 16px;
    padding-bottom: 16px;
    border-bottom: 1px solid var(--line);
  }

  div {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 12px;
  }

  p {
    color: var(--danger);
    font-size: var(--text-control);
  }
</style>
