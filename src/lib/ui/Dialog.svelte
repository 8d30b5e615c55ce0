<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';
  import ToastList from './ToastList.svelte';

  interface Props {
    title: string;
    /** Asked for by Escape, the close button or a click outside. The dialog is open while mounted. */
    onclose: () => void;
    kind?: 'centre' | 'top' | 'side';
    /** No heading, close button or padding: the content draws its own. */
    bare?: boolean;
    wide?: boolean;
    children: Snippet;
  }

  let { title, onclose, kind = 'centre', bare, wide, children }: Props = $props();

  let pressedOutside = false;

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      // A dialog that is removed rather than closed hands the focus to nobody.
      const unclaimed = document.activeElement === document.body;
      if (unclaimed && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }

  function onclick(event: MouseEvent): void {
    // The second half of a double-click that opened the dialog is not a wish to close it.
    if (pressedOutside && event.target === event.currentTarget && event.detail < 2) onclose();
  }

  function oncancel(event: Event): void {
    // A file picker's cancel bubbles up to here.
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    onclose();
  }
</script>

<dialog
  class={[kind, { wide }]}
  aria-label={title}
  {@attach open}
  {oncancel}
  onclose={(event) => event.currentTarget.isConnected && event.currentTarget.showModal()}
  onpointerdown={(event) => (pressedOutside = event.target === event.currentTarget)}
  {onclick}
>
  <div class={['sheet', { bare }]}>
    {#if !bare}<h2>{title}</h2>{/if}
    {@render children()}
    {#if !bare}
      <span class="close">
        <IconButton label="Close" onclick={onclose}><X size={16} /></IconButton>
      </span>
    {/if}
  </div>
  <ToastList />
</dialog>

<style>
  dialog {
    position: fixed;
    inset: 0;
    z-index: 30;
    display: flex;
    width: min(440px, 100vw - 24px);
    max-width: none;
    max-height: calc(100dvh - 48px);
    padding: 0;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-dialog);
    outline: none;
    background: var(--surface);
    box-shadow: none;
    color: inherit;
    animation: arrive var(--quick) var(--ease);
  }

  dialog::backdrop {
    /* Before Safari 17.4, a backdrop inherits no tokens. */
    background: var(--scrim, rgb(0 0 0 / 0.22));
    animation: fade-in var(--quick);
  }

  .wide,
  .top {
    width: min(640px, 100vw - 24px);
  }

  .top {
    max-height: 76dvh;
    margin-top: min(14dvh, 120px);
  }

  .side {
    --arrive-from: 16px 0;
    width: 480px;
    height: auto;
    max-height: none;
    margin: 8px 8px 8px auto;
  }

  .sheet {
    position: relative;
    flex: 1;
    min-width: 0;
    padding: 20px;
    overflow: auto;
    overscroll-behavior: contain;
  }

  .bare {
    display: flex;
    flex-direction: column;
    padding: 0;
  }

  h2 {
    margin: 0 36px 14px 0;
    font-size: var(--text-input);
    line-height: 24px;
    overflow-wrap: anywhere;
  }

  .close {
    position: absolute;
    top: 14px;
    right: 14px;
  }

  @media (width < 640px) {
    .top {
      margin-top: 12px;
    }

    .side {
      width: 100vw;
      margin: 0;
      border: 0;
      border-radius: 0;
    }
  }
</style>
