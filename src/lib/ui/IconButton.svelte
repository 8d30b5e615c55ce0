<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    label: string;
    /** The shortcut that its tooltip shows. */
    keys?: string;
  }

  let { label, keys, children, ...rest }: Props = $props();
</script>

<button type="button" aria-label={label} data-tip={label} data-keys={keys} {...rest}>
  {@render children?.()}
</button>

<style>
  button {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--control);
    height: var(--control);
    border-radius: var(--radius-control);
    color: var(--muted);
    transition: background-color var(--quick);
  }

  button[aria-expanded='true'] {
    background: var(--wash);
    color: var(--ink);
  }

  @media (hover: hover) {
    button:hover {
      background: var(--wash);
      color: var(--ink);
    }
  }
</style>
