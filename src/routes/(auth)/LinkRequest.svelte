<script lang="ts">
  import type { Answer } from '$lib/server/form-actions';
  import AuthPage from '$lib/ui/AuthPage.svelte';
  import type { Snippet } from 'svelte';
  import AuthForm from './AuthForm.svelte';
  import EmailField from './EmailField.svelte';
  import LinkSent from './LinkSent.svelte';
  import OtherWays from './OtherWays.svelte';

  interface Props {
    title: string;
    lede: string;
    answer: Answer | null;
    suggested?: string | null;
    /** The other ways in. */
    children: Snippet;
  }

  let { title, lede, answer, suggested, children: otherWays }: Props = $props();
</script>

{#if answer?.sentTo}
  <LinkSent email={answer.sentTo} />
{:else}
  <AuthPage {title}>
    <p class="lede">{lede}</p>
    <AuthForm {answer} button="Send link">
      <EmailField {answer} {suggested} />
    </AuthForm>
    <OtherWays>{@render otherWays()}</OtherWays>
  </AuthPage>
{/if}
