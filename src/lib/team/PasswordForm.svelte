<script lang="ts">
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { Submission, type FormSubmit } from './submission.svelte';

  const board = getBoard();

  const submission = new Submission('/profile', 'password');
  const refusal = $derived(submission.refusal);

  async function onsubmit(event: FormSubmit): Promise<void> {
    const form = event.currentTarget;
    const done = 'Password changed. You are signed out everywhere else.';
    if (await submission.submit(event, done)) form.reset();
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
    {#if submission.fault}<p class="error" role="alert">{submission.fault}</p>{/if}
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
</style>
