<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import AuthPage from '$lib/ui/AuthPage.svelte';
  import AuthForm from '../AuthForm.svelte';
  import Lede from '../Lede.svelte';
  import LinkRequest from '../LinkRequest.svelte';
  import type { PageProps } from './$types';

  let { data, form }: PageProps = $props();

  const words = $derived(
    {
      invitation: ['You are invited', `One press, and you are planning with ${data.team}.`],
      'sign-in': ['Nearly there', `One press signs you in with ${data.team}.`],
      'sign-up': ['Nearly there', 'One press confirms your address. Your name comes next.'],
      reset: ['Nearly there', 'One press, then you choose a new password.'],
    }[data.purpose] as [title: string, lede: string],
  );
  const askedForAnother = $derived(form?.typed.email !== undefined);
</script>

{#if data.spent || form?.spent || askedForAnother}
  <LinkRequest
    title="This link no longer works"
    lede={data.isExpired
      ? 'An invitation lasts 7 days. You are still on the team, and a fresh link takes a moment.'
      : 'It has been used, has expired, or a newer one replaced it. A fresh one takes a moment.'}
    answer={form}
    suggested={data.email}
  >
    {#if data.wayOn.signedIn}
      <span>You are signed in already. <a href={data.wayOn.href}>Go to the board</a></span>
    {:else}
      <span>Have a password? <a href={data.wayOn.href}>Sign in</a></span>
    {/if}
  </LinkRequest>
{:else}
  <AuthPage title={words[0]}>
    <Lede>{words[1]}</Lede>
    <AuthForm answer={form}>
      {#snippet children(busy)}
        <Button variant="primary" large {busy}>Continue</Button>
      {/snippet}
    </AuthForm>
  </AuthPage>
{/if}
