<!-- A sentence, and one button that has the server do it. -->
<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import { getToasts } from '$lib/ui/toasts.svelte';
  import type { Snippet } from 'svelte';
  import { sendForm, type FormRefusal } from './send-form';

  interface Props {
    task: 'link' | 'sign-out-others';
    button: string;
    /** The note that says it worked. */
    done: string;
    /** What the server made of a press before the page's script arrived. */
    refused: FormRefusal | null;
    children: Snippet;
  }

  const { task, button, done, refused, children }: Props = $props();
  const toasts = getToasts();

  let refusal = $derived(refused);
  let busy = $state(false);

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    refusal = null;
    refusal = await sendForm('/profile', new FormData(event.currentTarget));
    busy = false;
    if (!refusal) toasts.show(done);
  }
</script>

<form method="POST" {onsubmit}>
  <input type="hidden" name="task" value={task} />
  <p translate="yes">{@render children()}</p>
  <Button {busy}>{button}</Button>
  {#if refusal}<p class="error" role="alert">{refusal.message}</p>{/if}
</form>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 16px;
  }

  p {
    flex: 1 1 260px;
    color: var(--muted);
    font-size: var(--text-control);
  }

  .error {
    flex-basis: 100%;
    color: var(--danger);
  }
</style>
