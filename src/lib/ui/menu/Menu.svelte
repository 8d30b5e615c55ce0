<script lang="ts">
  import { flushSync, type Snippet } from 'svelte';
  import { menuPopup, type MenuGroups, type MenuItem } from './menu';
  import { NOT_LOADED } from '../on-demand.svelte';
  import { getToasts } from '../toasts.svelte';

  interface Props {
    label: string;
    /** What the menu is about, for a phone's sheet, which is far from its button. */
    heading?: string;
    /** Called while the menu is open, so that a closed menu costs nothing. */
    groups: () => MenuGroups;
    /** The button has no words, so a tooltip gives its label. */
    hasTip?: boolean;
    tabindex?: number;
    /** What the button shows. */
    children: Snippet;
  }

  let { label, heading, groups, hasTip, tabindex, children }: Props = $props();

  const toasts = getToasts();
  let button: HTMLButtonElement | null = null;
  let anchor = $state<HTMLButtonElement | null>(null);

  export async function open(): Promise<void> {
    if (await menuPopup.load()) anchor = button;
    else toasts.show(NOT_LOADED);
  }

  function close(chosen?: MenuItem): void {
    anchor = null;
    flushSync();
    // Focus goes home first, so that the chosen item is free to take it elsewhere.
    // A click outside the menu may have put it in a field already.
    if (chosen || document.activeElement === document.body) button?.focus({ preventScroll: true });
    chosen?.run?.();
  }
</script>

<button
  type="button"
  class="icon-button"
  aria-label={label}
  aria-haspopup="menu"
  aria-expanded={anchor !== null}
  data-tip={hasTip ? label : undefined}
  {tabindex}
  bind:this={button}
  onclick={() => (anchor ? close() : open())}
>
  {@render children()}
</button>
{#if anchor && menuPopup.current}
  <menuPopup.current {label} {heading} {anchor} groups={groups()} onclose={close} />
{/if}
