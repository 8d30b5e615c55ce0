<script lang="ts">
  import { onMount } from 'svelte';
  import { chooseAppearance, readAppearance, type Appearance } from '$lib/ui/appearance';

  const CHOICES: [Appearance, string][] = [
    ['light', 'Light'],
    ['dark', 'Dark'],
    ['system', 'Match system'],
  ];

  /** Only the browser knows. */
  let chosen = $state<Appearance>();

  onMount(() => {
    // A choice may have been made before this script arrived.
    if (chosen) chooseAppearance(chosen);
    else chosen = readAppearance();
  });
</script>

<svelte:window onstorage={({ isTrusted }) => isTrusted && (chosen = readAppearance())} />

<div role="radiogroup" aria-label="Appearance" translate="yes">
  {#each CHOICES as [value, name] (value)}
    <label>
      <input
        type="radio"
        name="appearance"
        {value}
        bind:group={chosen}
        onchange={() => chooseAppearance(value)}
      />
      {name}
    </label>
  {/each}
</div>
<p class="hint" translate="yes">For this browser. Printing stays light.</p>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 24px;
    margin: -6px 0;
  }

  label {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: var(--control);
    font-weight: 500;
    cursor: pointer;
  }

  input {
    width: 16px;
    height: 16px;
    margin: 0;
  }
</style>
