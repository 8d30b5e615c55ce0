<!-- The dot on a card that a teammate changed, and the line that says how. -->
<script lang="ts">
  import { getWhatChanged } from '$lib/planning/context';
  import NameTag from '$lib/presence/NameTag.svelte';
  import type { UnseenChange } from '$lib/sync/seen/unseen.svelte';
  import Dot from './Dot.svelte';

  /** `id` is for the card to name the line as its description. */
  const { change, id }: { change: UnseenChange; id: string } = $props();
  const whatChanged = getWhatChanged();
</script>

<span class="mark">
  <Dot member={change.by} />
  <span class={['line', { shown: whatChanged.isOpen }]} {id}>
    <NameTag member={change.by} text={change.line} />
  </span>
</span>

<style>
  .mark {
    --dot: 10px;
    --dot-ring: var(--canvas);
    position: absolute;
    inset: -8px 2px auto -3px;
    display: flex;
    align-items: center;
    gap: 3px;
    pointer-events: none;
    animation: fade-in var(--settle);
  }

  .line {
    min-width: 0;
    visibility: hidden;
  }

  .shown,
  :global([data-unseen]:is(:hover, :focus-within)) .line {
    visibility: visible;
  }
</style>
