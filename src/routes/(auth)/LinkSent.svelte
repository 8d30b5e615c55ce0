<script lang="ts">
  import { applyAction } from '$app/forms';
  import { page } from '$app/state';
  import AuthPage from '$lib/ui/AuthPage.svelte';
  import OtherWays from './OtherWays.svelte';
  import PasteLink from './PasteLink.svelte';

  let { email }: { email: string } = $props();

  /** Back to the form with the address still in it, since a typo is the likeliest trouble. */
  function tryAgain(event: MouseEvent): void {
    event.preventDefault();
    void applyAction({ type: 'success', status: 200, data: { typed: { email } } });
  }
</script>

<AuthPage title="Check your email">
  <p class="lede">
    <!-- The button that had the focus is gone, and a status that arrives filled is not read out. -->
    <!-- svelte-ignore a11y_autofocus -->
    <span class="no-ring" role="status" tabindex="-1" autofocus>
      If <strong>{email}</strong> is on the team, a link is on its way. It works once, for an hour.
    </span>
  </p>
  <PasteLink />
  <OtherWays>
    <span>Nothing there? Have a look in spam.</span>
    <a href={page.url.pathname + page.url.search} onclick={tryAgain}>Try again</a>
  </OtherWays>
</AuthPage>
