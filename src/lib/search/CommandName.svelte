<!-- A command's line in the palette. -->
<script lang="ts">
  import type { PaletteCommand } from '$lib/commands/palette';
  import Keys from '$lib/ui/Keys.svelte';

  const { command }: { command: PaletteCommand } = $props();

  const [before, ...after] = $derived(command.title.split('{}'));
</script>

<span class="name">
  {before}{#if after.length > 0}<bdi class="muted">{command.target}</bdi>{after.join('{}')}{/if}
</span>
{#if command.keys}<Keys keys={command.keys} aside />{/if}

<style>
  .name {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
