<script lang="ts" module>
  /** Follows its typist from one form to the next. Written in an effect, so never on the server. */
  let lastTyped = '';
</script>

<script lang="ts">
  import type { Answer } from '$lib/server/form-actions';
  import Field from '$lib/ui/Field.svelte';
  import { untrack } from 'svelte';

  let { answer, suggested }: { answer: Answer | null; suggested?: string | null } = $props();

  // Read once: a late answer must not undo what has been typed since.
  let value = $state(untrack(() => answer?.typed.email ?? suggested ?? lastTyped));

  $effect(() => void (lastTyped = value));
</script>

<Field
  label="Email"
  name="email"
  type="email"
  autocomplete="username"
  autocapitalize="none"
  spellcheck="false"
  required
  autofocus
  refusal={answer?.refusal}
  bind:value
/>
