<!-- A sentence, and one button that has the server do it. -->
<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import { getToasts } from '$lib/ui/toasts.svelte';
  import type { Snippet } from 'svelte';
  import type { FormRefusal } from './send-form';
  import { Submission, type FormSubmit } from './submission.svelte';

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

  const submission = new Submission(() => refused);
  const refusal = $derived(submission.refusal);

  async function onsubmit(event: FormSubmit): Promise<void> {
    if (await submission.submit(event, '/profile')) toasts.show(done);
  }
</script>

<form method="POST" {onsubmit}>
  <input type="hidden" name="task" value={task} />
  <p translate="yes">{@render children()}</p>
  <Button busy={submission.isBusy}>{button}</Button>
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
