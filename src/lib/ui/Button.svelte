<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    variant?: 'primary' | 'plain' | 'quiet' | 'danger';
    /** Makes it a link that looks like a button. */
    href?: string;
    /** Its work is under way: it keeps the focus, and takes no second press. */
    busy?: boolean;
    /** As tall as a `Field`, for forms. */
    large?: boolean;
  }

  let { variant = 'plain', href, busy, large, onclick, children, ...rest }: Props = $props();

  const classes = $derived(['button', variant, { large }]);
</script>

{#if href}
  <a class={classes} {href}>{@render children?.()}</a>
{:else}
  <button
    {...rest}
    class={classes}
    aria-disabled={busy || undefined}
    onclick={busy ? (event) => event.preventDefault() : onclick}
  >
    {@render children?.()}
  </button>
{/if}

<style>
  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: var(--control);
    padding: 0 11px;
    border: 1px solid transparent;
    border-radius: var(--radius-control);
    font-size: var(--text-control);
    font-weight: 500;
    text-decoration: none;
    white-space: nowrap;
    transition: background-color var(--quick);
  }

  .large {
    min-height: max(42px, var(--control));
    padding: 0 16px;
    border-radius: var(--radius-card);
    font-size: var(--text-body);
  }

  .primary {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }

  .plain {
    border-color: var(--line);
    background: var(--surface);
  }

  .quiet {
    color: var(--muted);
  }

  .danger {
    background: var(--danger);
    color: var(--surface);
  }

  .button:is(:disabled, [aria-disabled]) {
    opacity: 0.6;
    cursor: default;
  }

  @media (hover: hover) {
    .primary:hover {
      background: var(--accent-hover);
    }

    .plain:hover,
    .quiet:hover {
      background: var(--wash);
      color: var(--ink);
    }

    .danger:hover {
      background: color-mix(in srgb, var(--danger) 88%, var(--ink));
    }
  }
</style>
