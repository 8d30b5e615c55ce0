<script lang="ts">
  import { X } from '@lucide/icons';
  import { onMount } from 'svelte';
  import Icon from './Icon.svelte';
  import { getToasts, MOST_STACKED, type Action, type Toast } from './toasts.svelte';

  const toasts = getToasts();
  const id = $props.id();
  const isHost = $derived(toasts.hosts.at(-1) === id);
  const shown = $derived(toasts.shown.filter(({ action }) => !action?.isSpent?.()));

  onMount(() => toasts.addHost(id));

  function act(toast: Toast, action: Action): void {
    toasts.dismiss(toast);
    action.run();
  }

  function dismiss(toast: Toast): void {
    toasts.dismiss(toast);
    toast.dismissed?.();
  }
</script>

<div class={['toasts', { crowded: shown.length > MOST_STACKED }]} aria-live="polite">
  {#if isHost}
    {#each shown as toast (toast)}
      {const deed = $derived(toast.text.replace(/: “.*/s, ''))}
      <!-- A press here leaves the focus, and so the note, where it is. -->
      <div
        class="toast"
        role="presentation"
        data-keeps-selection
        onmousedown={(event) => event.preventDefault()}
      >
        <!-- A note that stays holds someone's own words. -->
        <p translate={toast.dismissed ? 'no' : 'yes'}>
          <span>{deed}</span>{toast.text.slice(deed.length)}
        </p>
        {#each [toast.action, toast.secondAction].filter((one) => !!one) as action (action)}
          <button type="button" translate="yes" onclick={() => act(toast, action)}>
            {action.label}
          </button>
        {/each}
        {#if toast.dismissed}
          <button type="button" class="dismiss" aria-label="Dismiss" onclick={() => dismiss(toast)}>
            <Icon icon={X} size={14} />
          </button>
        {/if}
      </div>
    {/each}
    <span class="visually-hidden">{toasts.spoken}</span>
  {/if}
</div>

<style>
  .toasts {
    position: fixed;
    /* Clear of "Add card", which a full day pins to the foot of the screen. */
    inset: auto var(--gutter) calc(60px + env(safe-area-inset-bottom));
    z-index: 40;
    display: grid;
    justify-content: center;
    gap: 6px;
    pointer-events: none;
  }

  /* Side by side, so that a run of deletes does not climb the screen. */
  .crowded {
    display: flex;
    flex-wrap: wrap;
  }

  .toast {
    --arrive-from: 0 6px;
    display: flex;
    align-items: center;
    gap: 12px;
    max-width: 600px;
    padding: 10px 14px;
    border-radius: var(--radius-card);
    background: var(--ink);
    color: var(--surface);
    font-size: var(--text-control);
    animation: arrive var(--settle) var(--ease);
  }

  /* What was done stands out from the name of the card that it was done to. */
  p {
    flex: 1;
    color: color-mix(in srgb, var(--surface) 78%, var(--ink));
  }

  p span {
    color: var(--surface);
  }

  button {
    flex: none;
    margin: -6px -8px -6px 0;
    padding: 6px 10px;
    border-radius: var(--radius-control);
    background: color-mix(in srgb, var(--surface) 14%, transparent);
    font-weight: 600;
    pointer-events: auto;
  }

  .dismiss {
    display: flex;
    padding: 8px;
    background: none;
  }

  button:hover {
    background: color-mix(in srgb, var(--surface) 24%, transparent);
  }

  @media (pointer: coarse) {
    /* At the foot it would be under the keyboard, or over what is being typed. */
    :global(body:has(textarea:focus)) .toasts {
      top: calc(var(--visible-top, 0px) + 8px);
      bottom: auto;
    }

    button {
      align-items: center;
      justify-content: center;
      min-width: var(--control);
      height: var(--control);
    }
  }

  @media print {
    .toasts {
      display: none;
    }
  }
</style>
