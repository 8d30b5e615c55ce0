<!-- A menu on a phone: at the foot of the screen, with a submenu taking its place. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { DropdownMenu } from 'bits-ui';
  import { tick } from 'svelte';
  import { allItems, type MenuGroups, type MenuItem } from './menu';
  import { menuKeys } from './menu-keys';
  import MenuChoice from './MenuChoice.svelte';
  import Translatable from '../Translatable.svelte';

  interface Props {
    label: string;
    heading?: string;
    groups: MenuGroups;
    onclose: (chosen?: MenuItem) => void;
  }

  const { label, heading, groups, onclose }: Props = $props();

  let content = $state<HTMLElement | null>(null);
  let openTitle = $state<string>();

  const submenu = $derived(groups.flat().find((item) => item.groups && item.title === openTitle));
  const shown = $derived(submenu?.groups ?? groups);
  const chips = $derived.by(() => {
    const submenus = groups.flat().flatMap((item) => item.groups ?? []);
    return allItems(submenus).filter(({ chip }) => chip);
  });

  async function turnTo(title: string | undefined): Promise<void> {
    content?.focus();
    openTitle = title;
    await tick();
    content?.scrollTo(0, 0);
  }
</script>

<button
  type="button"
  class="scrim"
  tabindex="-1"
  aria-label="Dismiss menu"
  onclick={() => onclose()}
  ontouchmove={() => onclose()}
></button>
<DropdownMenu.ContentStatic
  class="menu menu-sheet"
  aria-label={submenu?.title ?? label}
  preventScroll={false}
  interactOutsideBehavior="ignore"
  loop
  bind:ref={content}
  onkeydowncapture={menuKeys(shown, onclose)}
  onCloseAutoFocus={(event) => event.preventDefault()}
>
  {#if submenu}
    <DropdownMenu.Item
      class="menu-item menu-back"
      aria-label="Back"
      closeOnSelect={false}
      onSelect={() => turnTo(undefined)}
    >
      <ChevronLeft size={18} />{submenu.title}
    </DropdownMenu.Item>
    <DropdownMenu.Separator class="menu-line" />
  {:else}
    {#if heading}<div class="heading" dir="auto" aria-hidden="true">{heading}</div>{/if}
    {#if chips.length > 0}
      <div class="chips">
        {#each chips as item (item.title)}
          <DropdownMenu.Item
            class="menu-chip"
            aria-label={item.title}
            aria-current={item.checked || undefined}
            closeOnSelect={false}
            onSelect={() => onclose(item)}
          >
            {item.chip}
          </DropdownMenu.Item>
        {/each}
      </div>
    {/if}
  {/if}
  {#key openTitle}
    {#each shown.filter((group) => group.length > 0) as group, index (index)}
      {#if index > 0}<DropdownMenu.Separator class="menu-line" />{/if}
      {#each group as item, place (place)}
        {#if item.groups}
          <DropdownMenu.Item
            class="menu-item"
            aria-haspopup="menu"
            closeOnSelect={false}
            onSelect={() => turnTo(item.title)}
          >
            <Translatable text={item.title} /><ChevronRight size={16} />
          </DropdownMenu.Item>
        {:else}
          <MenuChoice {item} onchoose={() => onclose(item)} />
        {/if}
      {/each}
    {/each}
  {/key}
</DropdownMenu.ContentStatic>

<style>
  .scrim {
    position: fixed;
    inset: 0;
    z-index: 50;
    width: 100%;
    height: 100%;
    background: var(--scrim);
    touch-action: none;
    animation: fade-in var(--settle);
  }

  .heading {
    padding: 10px 12px 8px;
    overflow: hidden;
    font-weight: 600;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .chips {
    display: flex;
    gap: 6px;
    padding: 2px 8px 8px;
  }

  :global {
    .menu.menu-sheet {
      --arrive-from: 0 24px;
      --control: 44px;
      position: fixed;
      inset: auto 0 0;
      z-index: 50;
      max-width: none;
      max-height: calc(100dvh - 44px);
      padding: 6px max(4px, env(safe-area-inset-right)) max(6px, env(safe-area-inset-bottom))
        max(4px, env(safe-area-inset-left));
      overscroll-behavior: contain;
      border-width: 1px 0 0;
      border-radius: var(--radius-dialog) var(--radius-dialog) 0 0;
      font-size: var(--text-column);
      animation: arrive var(--settle) var(--ease);
    }

    .menu-sheet .menu-item {
      padding-inline: 12px;
    }

    .menu-item.menu-back {
      justify-content: start;
      gap: 6px;
      padding-left: 6px;
      font-weight: 600;
    }

    .menu-chip {
      display: grid;
      flex: auto;
      place-items: center;
      min-width: min(44px, 14vw);
      height: 44px;
      padding: 0 4px;
      border: 1px solid var(--line-strong);
      border-radius: var(--radius-card);
      font: 600 var(--text-control) var(--font-heading);
      cursor: pointer;
      user-select: none;
    }

    .menu-chip[aria-current] {
      border-color: var(--ink);
      background: var(--accent-wash);
    }
  }
</style>
