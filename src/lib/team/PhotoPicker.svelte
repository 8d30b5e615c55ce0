<!-- A form field: `photo` and `crop`, or `remove-photo`. The form must be multipart. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Member } from '$lib/model/member';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { NOT_LOADED, OnDemand } from '$lib/ui/on-demand.svelte';
  import { fetchPreview, type Preview } from './preview';
  import type { FormRefusal } from './send-form';

  interface Props {
    /** Whose present photo or monogram to show. */
    member?: Member;
    /** The form's latest refusal, shown here if it is about the photo. */
    refusal?: FormRefusal | null;
  }

  const { member, refusal: ofForm }: Props = $props();
  const id = $props.id();
  const cropper = new OnDemand(() => import('./Cropper.svelte'));

  let input: HTMLInputElement;
  let preview = $state.raw<Preview>();
  let opening = $state.raw<File>();
  let isRemoved = $state(false);
  let refusal = $derived(ofForm?.field === 'photo' ? ofForm.message : null);

  const shown = $derived(member && isRemoved ? { ...member, photo: null } : member);
  const hasPhoto = $derived(Boolean(preview ?? shown?.photo));

  async function open(): Promise<void> {
    const file = input.files?.[0];
    // Cancelling the browser's picker empties the input, but was not meant to drop the photo.
    if (!file) return hold(preview);
    refusal = null;
    opening = file;
    const [opened, canCrop] = await Promise.all([fetchPreview(file), cropper.load()]);
    if (opening !== file) return;
    if ('refusal' in opened) refusal = opened.refusal;
    else if (!canCrop) refusal = NOT_LOADED;
    hold('refusal' in opened || !canCrop ? preview : opened);
  }

  /** Makes the input hold exactly what is on show. */
  function hold(next: Preview | undefined): void {
    if (preview && preview !== next) URL.revokeObjectURL(preview.url);
    preview = next;
    opening = undefined;
    const files = new DataTransfer();
    if (next) files.items.add(next.file);
    input.files = files.files;
  }

  function remove(): void {
    if (!preview) isRemoved = true;
    refusal = null;
    hold(undefined);
    input.focus();
  }

  /** Forgets the choice, once the form has been saved. */
  export function clear(): void {
    isRemoved = false;
    refusal = null;
    hold(undefined);
  }

  onMount(() => {
    // A file may have been chosen before the page's script arrived.
    void open();
    return () => preview && URL.revokeObjectURL(preview.url);
  });
</script>

<div class="picker" translate="no">
  <label class="label" translate="yes" for={id}>Photo</label>
  {#if preview && cropper.current}
    {#key preview}<cropper.current url={preview.url} aspect={preview.aspect} />{/key}
  {/if}
  <div class="row">
    {#if shown && !preview}<Avatar member={shown} size={64} decorative />{/if}
    <div class="controls">
      <span class="choose">
        <span aria-hidden="true">{hasPhoto ? 'Choose another' : 'Choose a photo'}</span>
        <input
          {id}
          bind:this={input}
          type="file"
          name="photo"
          accept="image/jpeg,image/png,image/webp"
          aria-describedby="{id}-note"
          onchange={open}
        />
      </span>
      {#if hasPhoto}
        <Button type="button" variant="quiet" onclick={remove}>
          {preview ? 'Discard' : 'Remove photo'}
        </Button>
      {/if}
      {#if refusal}
        <p id="{id}-note" class="error" role="alert">{refusal}</p>
      {:else}
        <p
          id="{id}-note"
          class={['hint', { 'visually-hidden': preview && !opening }]}
          aria-live="polite"
        >
          {opening ? 'Opening your photo...' : 'JPG, PNG or WebP, up to 5 MB.'}
        </p>
      {/if}
    </div>
  </div>
  {#if isRemoved}<input type="hidden" name="remove-photo" value="yes" />{/if}
</div>

<style>
  .picker {
    display: grid;
    gap: 8px;
    min-width: 0;
  }

  .label {
    justify-self: start;
    font-size: var(--text-control);
    font-weight: 500;
  }

  .row {
    display: flex;
    align-items: center;
    gap: 16px;
  }

  .controls {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 6px 4px;
  }

  /* The real input lies unseen on top, so it works before any script and takes a dropped file. */
  .choose {
    position: relative;
    display: inline-grid;
    align-items: center;
    min-height: var(--control);
    padding: 0 11px;
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
    background: var(--surface);
    font-size: var(--text-control);
    font-weight: 500;
  }

  .choose:hover {
    background: var(--wash);
  }

  .choose:has(:focus-visible) {
    box-shadow: var(--ring);
  }

  .choose input {
    position: absolute;
    inset: 0;
    width: 100%;
    cursor: pointer;
    opacity: 0;
  }

  .choose input::file-selector-button {
    display: none;
  }

  p {
    flex-basis: 100%;
  }
</style>
