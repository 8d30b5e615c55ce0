<script lang="ts">
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { getToasts } from '$lib/ui/toasts.svelte';
  import { sendForm } from './send-form';

  /** What the server made of a form sent before the page's script arrived. */
  const { refused }: { refused?: { name?: string; message?: string } | null } = $props();
  const board = getBoard();
  const toasts = getToasts();

  /** Until something is typed, the field follows the saved name. */
  let typed = $derived(refused?.name);
  let error = $derived(refused?.message);
  let busy = $state(false);

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const sent = typed;
    busy = true;
    error = undefined;
    error = (await sendForm('/team?/rename', new FormData(event.currentTarget)))?.message;
    if (!error) await board.catchUp();
    busy = false;
    if (error) return;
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
    refusal={error ? { field: 'name', message: error } : null}
    bind:value={() => typed ?? board.team.name, (name) => (typed = name)}
  />
  <Button large {busy}>Rename</Button>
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
