<script lang="ts">
  import NameTag from '$lib/presence/NameTag.svelte';
  import CardFace from './CardFace.svelte';
  import type { Departure } from './departures.svelte';

  const { departure }: { departure: Departure } = $props();
</script>

<div data-colour={departure.by.colour}>
  <div class="was" aria-hidden="true"><CardFace card={departure.was} /></div>
  <span><NameTag member={departure.by} text={departure.line} /></span>
</div>

<style>
  [data-colour] {
    position: relative;
    border-radius: var(--radius-card);
    outline: 1.5px dashed var(--colour);
    outline-offset: -1px;
    animation: fade-in var(--quick);
  }

  .was {
    opacity: 0.35;
  }

  span {
    position: absolute;
    top: -9px;
    right: 5px;
    max-width: calc(100% - 10px);
  }
</style>
