<!-- A sentence, and one button that has the server do it. -->
<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import { untrack, type Snippet } from 'svelte';
  import { Submission } from './submission.svelte';

  interface Props {
    task: 'link' | 'sign-out-others';
    button: string;
    /** The note that says it worked. */
    done: string;
    children: Snippet;
  }

  const { task, button, done, children }: Props = $props();
  const submission = untrack(() => new Submission('/profile', task));
</script>

<form method="POST" onsubmit={(event) => submission.submit(event, done)}>
  <input type="hidden" name="task" value={task} />
  <p class="hint" translate="yes">{@render children()}</p>
  <Button busy={submission.isBusy}>{button}</Button>
  {#if submission.fault}<p class="error" role="alert">{submission.fault}</p>{/if}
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
  }

  .error {
    flex-basis: 100%;
  }
</style>
