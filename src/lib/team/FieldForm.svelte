<!-- A form of one field, with its button beside it. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/Field.svelte';
  import type { Submission } from './submission.svelte';

  interface Props extends ComponentProps<typeof Field> {
    submission: Submission;
    button: string;
    variant?: 'primary';
    /** The note that says it worked. */
    done: string;
  }

  const { submission, button, variant, done, ...field }: Props = $props();
</script>

<form
  method="POST"
  action={submission.action}
  novalidate
  onsubmit={(event) => submission.submit(event, done)}
>
  <Field
    {...field}
    autocomplete="off"
    refusal={submission.refusal && { ...submission.refusal, field: field.name }}
    bind:value={() => submission.text, (text) => (submission.text = text)}
  />
  <Button {variant} large busy={submission.isBusy}>{button}</Button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: start;
    gap: 8px;
  }

  /* Level with the input, below the field's label. */
  form > :global(button) {
    margin-top: 26px;
  }
</style>
