<script lang="ts">
  import Avatar from '$lib/ui/Avatar.svelte';
  import { whoIs } from './phrases';
  import { getRoom } from './room.svelte';

  const MOST_AVATARS = 3;

  const { cardId }: { cardId: string } = $props();
  const room = getRoom();
  const editors = $derived(room.editorsOf(cardId));
</script>

<span class="editors" aria-live="polite">
  {#each editors.slice(0, MOST_AVATARS) as member (member.id)}
    <Avatar {member} size={20} decorative />
  {/each}
  {#if editors.length > 0}<span class="words hint truncate">{whoIs(editors, 'editing')}</span>{/if}
</span>

<style>
  .editors {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    min-width: 0;
  }

  .words {
    margin-inline-start: 2px;
  }
</style>
