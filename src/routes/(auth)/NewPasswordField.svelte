<script lang="ts">
  import type { Answer } from '$lib/server/form-actions';
  import Field from '$lib/ui/Field.svelte';

  interface Props {
    answer: Answer | null;
    /** The account that a password manager should file it under. */
    email: string;
    hint: string;
    required?: boolean;
    autofocus?: boolean;
  }

  let { answer, email, hint, required, autofocus }: Props = $props();
</script>

<input hidden readonly autocomplete="username" value={email} />
<Field
  label="Password"
  name="password"
  type="password"
  autocomplete="new-password"
  {required}
  {autofocus}
  {hint}
  refusal={answer?.refusal}
/>
