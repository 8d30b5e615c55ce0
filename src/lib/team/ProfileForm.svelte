<script lang="ts">
  import { cleanLine } from '$lib/model/text';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { getToasts } from '$lib/ui/toasts.svelte';
  import PhotoPicker from './PhotoPicker.svelte';
  import type { FormRefusal } from './send-form';
  import { Submission, type FormSubmit } from './submission.svelte';

  /** What the server made of a form sent before the page's script arrived. */
  const { refused }: { refused: (FormRefusal & { name?: string }) | null } = $props();
  const board = getBoard();
  const toasts = getToasts();

  let picker: PhotoPicker;
  /** Until something is typed, the field follows the saved name. */
  let typed = $derived(refused?.name);
  const submission = new Submission(() => refused);
  const refusal = $derived(submission.refusal);

  async function onsubmit(event: FormSubmit): Promise<void> {
    const sent = typed;
    const isSaved = await submission.submit(event, '/profile', () => board.catchUp());
    // The name is saved even when the photo is not.
    if (!isSaved) return board.catchUp();
    if (typed === sent) typed = undefined;
    picker?.clear();
    toasts.show('Profile saved');
  }
</script>

<form method="POST" enctype="multipart/form-data" novalidate {onsubmit}>
  <Field
    label="Name"
    name="name"
    autocomplete="name"
    dir="auto"
    {refusal}
    bind:value={() => typed ?? board.me.name ?? '', (name) => (typed = name)}
  />
  <PhotoPicker
    bind:this={picker}
    member={{ ...board.me, name: cleanLine(typed ?? '') || board.me.name }}
    {refusal}
  />
  <div class="end">
    <Button variant="primary" large busy={submission.isBusy}>Save</Button>
    {#if submission.isBusy}
      <p>Saving...</p>
    {:else if refusal && !refusal.field}
      <p class="error" role="alert">{refusal.message}</p>
    {/if}
  </div>
</form>

<style>
  form {
    display: grid;
    gap: 24px;
    padding: clamp(16px, 4vw, 24px);
    border: 1px solid var(--line);
    border-radius: var(--radius-card);
    background: var(--surface);
  }

  .end {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  p {
    color: var(--muted);
    font-size: var(--text-control);
  }

  .error {
    color: var(--danger);
  }
</style>
