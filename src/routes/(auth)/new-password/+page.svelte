<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import AuthPage from '$lib/ui/AuthPage.svelte';
  import AuthForm from '../AuthForm.svelte';
  import Lede from '../Lede.svelte';
  import NewPasswordField from '../NewPasswordField.svelte';
  import OtherWays from '../OtherWays.svelte';
  import type { PageProps } from './$types';

  let { data, form }: PageProps = $props();
</script>

<AuthPage title="Choose a new password">
  <Lede>It is for <strong>{data.email}</strong>. Saving it signs you out on other devices.</Lede>
  <AuthForm answer={form}>
    {#snippet children(busy)}
      <NewPasswordField
        answer={form}
        email={data.email}
        hint="8 characters or more."
        required
        autofocus
      />
      <Button variant="primary" large {busy}>Save password</Button>
    {/snippet}
  </AuthForm>
  <OtherWays><a href={data.next}>Skip, and go to the board</a></OtherWays>
</AuthPage>
