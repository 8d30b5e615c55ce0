<script lang="ts">
  import AuthPage from '$lib/ui/AuthPage.svelte';
  import AuthForm from '../AuthForm.svelte';
  import NewPasswordField from '../NewPasswordField.svelte';
  import OtherWays from '../OtherWays.svelte';
  import type { PageProps } from './$types';

  let { data, form }: PageProps = $props();
</script>

<AuthPage title="Choose a new password">
  <p class="lede">
    It is for <strong>{data.email}</strong>. Saving it signs you out on other devices.
  </p>
  <AuthForm answer={form} button="Save password">
    <NewPasswordField
      answer={form}
      email={data.email}
      hint="8 characters or more."
      required
      autofocus
    />
  </AuthForm>
  <OtherWays><a href={data.next}>Skip, and go to the board</a></OtherWays>
</AuthPage>
