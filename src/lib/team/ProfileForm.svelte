<script lang="ts">
  import { cleanLine } from '$lib/model/text';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { getToasts } from '$lib/ui/toasts.svelte';
  import PhotoPicker from './PhotoPicker.svelte';
  import { sendForm, type FormRefusal } from './send-form';

  /** What the server made of a form sent before the page's script arrived. */
  const { refused }: { refused: (FormRefusal & { name?: string }) | null } = $props();
  const board = getBoard();
  const toasts = getToasts();

  let picker: PhotoPicker;
  /** Until something is typed, the field follows the saved name. */
  let typed = $derived(refused?.name);
  let refusal = $derived<FormRefusal | null>(refused);
  let busy = $state(false);

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget;
    const sent = typed;
    busy = true;
    refusal = null;
    refusal = await sendForm('/profile', new FormData(form));
    // Also after a refusal: the name is saved even when the photo is not.
    const caughtUp = board.catchUp();
    if (!refusal) await caughtUp;
    busy = false;
    if (refusal) return form.querySelector<HTMLElement>(`[name="${refusal.field}"]`)?.focus();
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
    <Button variant="primary" large {busy}>Save</Button>
    {#if busy}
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
