<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import DialogButtons from './DialogButtons.svelte';

  interface Props {
    title: string;
    /** The name of the button that goes ahead. */
    action: string;
    /** Going ahead loses something, so the focus starts on "Cancel". */
    danger?: boolean;
    busy?: boolean;
    onconfirm: () => void;
    onclose: () => void;
    children?: Snippet;
  }

  let { title, action, danger, busy, onconfirm, onclose, children }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <div class="muted">{@render children?.()}</div>
  <DialogButtons>
    <Button type="button" onclick={onclose}>Cancel</Button>
    <Button
      type="button"
      variant={danger ? 'danger' : 'primary'}
      autofocus={!danger}
      {busy}
      onclick={onconfirm}
    >
      {action}
    </Button>
  </DialogButtons>
</Dialog>
