<script lang="ts">
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { getToasts } from '$lib/ui/toasts.svelte';
  import { Submission, type FormSubmit } from './submission.svelte';

  /** What the server made of a form sent before the page's script arrived. */
  const { refused }: { refused?: { name?: string; message?: string } | null } = $props();
  const board = getBoard();
  const toasts = getToasts();

  /** Until something is typed, the field follows the saved name. */
  let typed = $derived(refused?.name);
  const submission = new Submission(() => (refused?.message ? { message: refused.message } : null));

  async function onsubmit(event: FormSubmit): Promise<void> {
    const sent = typed;
    if (!(await submission.submit(event, '/team?/rename', () => board.catchUp()))) return;
    if (typed === sent) typed = undefined;
    toasts.show('Team renamed');
  }
</script>

<form method="POST" action="/team?/rename" novalidate {onsubmit}>
  <Field
    label="Team name"
    name="name"
    autocomplete="off"
    dir="auto"
    hint="It is in invitations, and anyone can see it on the sign-in page."
    refusal={submission.refusal && { ...submission.refusal, field: 'name' }}
    bind:value={() => typed ?? board.team.name, (name) => (typed = name)}
  />
  <Button large busy={submission.isBusy}>Rename</Button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: start;
    gap: 8px;
    margin-top: 32px;
  }

  /* Level with the input, below the field's label. */
  form > :global(button) {
    margin-top: 26px;
  }
</style>
