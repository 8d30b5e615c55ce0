<!-- A command's line in the palette. -->
<script lang="ts">
  import type { PaletteCommand } from '$lib/commands/palette';
  import Keys from '$lib/ui/Keys.svelte';

  const { command }: { command: PaletteCommand } = $props();

  const [before, ...after] = $derived(command.title.split('{}'));
</script>

<span class="name">
  {before}{#if after.length > 0}<span class="target">{command.target}</span>{after.join('{}')}{/if}
</span>
{#if command.keys}
  <span class="keys" aria-hidden="true"><Keys keys={command.keys.slice(0, 1)} /></span>
{/if}

<style>
  .name {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .target {
    color: var(--muted);
    unicode-bidi: isolate;
  }

  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
</style>
