<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import DoorPage from '$lib/ui/DoorPage.svelte';
  import DoorForm from '../DoorForm.svelte';
  import Lede from '../Lede.svelte';
  import NewPasswordField from '../NewPasswordField.svelte';
  import OtherWays from '../OtherWays.svelte';
  import type { PageProps } from './$types';

  let { data, form }: PageProps = $props();
</script>

<DoorPage title="Choose a new password">
  <Lede>It is for <strong>{data.email}</strong>. Everything else stays as it is.</Lede>
  <DoorForm answer={form}>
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
  </DoorForm>
  <OtherWays><a href={data.next}>Skip, and go to the board</a></OtherWays>
</DoorPage>
