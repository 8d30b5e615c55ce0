<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import AuthPage from '$lib/ui/AuthPage.svelte';
  import Field from '$lib/ui/Field.svelte';
  import AuthForm from '../AuthForm.svelte';
  import EmailField from '../EmailField.svelte';
  import Lede from '../Lede.svelte';
  import LinkSent from '../LinkSent.svelte';
  import OtherWays from '../OtherWays.svelte';
  import PasteLink from '../PasteLink.svelte';
  import type { PageProps } from './$types';

  let { data, form }: PageProps = $props();
</script>

{#if form?.sentTo}
  <LinkSent email={form.sentTo} />
{:else}
  <AuthPage title="The week, pinned up together." tab="Sign in">
    <Lede>This board is private to {data.team}.</Lede>
    <AuthForm answer={form}>
      {#snippet children(busy)}
        <EmailField answer={form} />
        <Field
          label="Password"
          name="password"
          type="password"
          autocomplete="current-password"
          refusal={form?.refusal}
        />
        <div class="buttons">
          <Button variant="primary" large {busy}>Sign in</Button>
          <Button name="by" value="link" large {busy}>Email me a link</Button>
        </div>
      {/snippet}
    </AuthForm>
    <PasteLink />
    <OtherWays>
      <span>First time here? <a href={data.ways.signUp}>Sign up</a></span>
      <a href={data.ways.reset}>Forgot your password?</a>
    </OtherWays>
  </AuthPage>
{/if}

<style>
  .buttons {
    display: grid;
    gap: 8px;
    margin-top: 4px;
  }
</style>
