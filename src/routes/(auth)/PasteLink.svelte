<!-- For the installed app. On an iPhone a mailed link opens in Safari, which has its own cookies. -->
<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { onMount } from 'svelte';

  let isInstalled = $state(false);
  let pasted = $state('');
  let refusal = $state.raw<{ field: string; message: string }>();

  onMount(() => {
    isInstalled =
      Reflect.get(navigator, 'standalone') === true ||
      matchMedia('(display-mode: standalone)').matches;
  });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    // Some mail services wrap a link in one of their own, as a parameter.
    const wrapped = new URLSearchParams(pasted.slice(pasted.indexOf('?'))).values();
    const link = [pasted.trim(), ...wrapped].find((one) =>
      one.startsWith(`${location.origin}/link?`),
    );
    if (link) location.assign(link);
    else refusal = { field: 'link', message: 'That is not a link to this board. Copy it again.' };
  }
</script>

{#if isInstalled}
  <form novalidate {onsubmit}>
    <p class="hint">
      An emailed link may open in your browser and not in this app. Sign in here with a password, or
      press and hold the link, copy it, and paste it below.
    </p>
    <Field
      label="Paste the link"
      name="link"
      type="url"
      autocomplete="off"
      {refusal}
      bind:value={pasted}
    />
    <Button large>Open link</Button>
  </form>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    margin-top: 16px;
    padding-top: 16px;
    border-top: 1px solid var(--line);
  }
</style>
