<!-- Says, under an editor, why its text is not saved. -->
<script lang="ts">
  import Translatable from './Translatable.svelte';

  interface Props {
    id: string;
    message: string | null;
  }

  const { id, message }: Props = $props();

  function showToTypist(note: HTMLElement): void {
    const isTheirs = document.activeElement?.getAttribute('aria-describedby') === note.id;
    if (isTheirs) note.scrollIntoView({ block: 'nearest' });
  }
</script>

{#if message}
  <p {id} class="error" role="alert" {@attach showToTypist}><Translatable text={message} /></p>
{/if}

<style>
  p {
    margin: 4px 0 0;
    font: 400 var(--text-control) / 1.4 var(--font-text);
    letter-spacing: 0;
  }
</style>
