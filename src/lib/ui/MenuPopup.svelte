<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { DropdownMenu } from 'bits-ui';
  import { tick } from 'svelte';
  import Avatar from './Avatar.svelte';
  import Keys from './Keys.svelte';
  import { getOpenMenus, type MenuGroups, type MenuItem } from './menu';

  interface Props {
    label: string;
    anchor: HTMLElement;
    groups: MenuGroups;
    onclose: (chosen?: MenuItem) => void;
  }

  let { label, anchor, groups, onclose }: Props = $props();

  const openMenus = getOpenMenus();
  let content = $state<HTMLElement | null>(null);

  const host = $derived(anchor.closest('dialog') ?? document.body);
  // A phone has no room beside a menu, so a submenu opens over it.
  const narrow = innerWidth < 640;

  // bits-ui would do this itself, but it was not there to hear the key that opened the menu.
  function focusFirstItem(event: Event): void {
    if (!anchor.matches(':focus-visible')) return;
    event.preventDefault();
    void tick().then(() => content?.querySelector<HTMLElement>('[role="menuitem"]')?.focus());
  }

  // bits-ui leaves by Tab only from a trigger of its own.
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Tab') return;
    event.preventDefault();
    onclose();
  }

  // A swipe or a scroll that takes the button out of sight would take the open menu along.
  $effect(() => {
    let wasSeen = false;
    const observer = new IntersectionObserver((entries) => {
      wasSeen ||= entries.some(({ isIntersecting }) => isIntersecting);
      if (wasSeen && !entries.at(-1)?.isIntersecting) onclose();
    });
    observer.observe(anchor);
    return () => observer.disconnect();
  });

  $effect(() => {
    const button = anchor;
    openMenus.add(button);
    return () => openMenus.delete(button);
  });

  function choose(event: Event, item: MenuItem): void {
    event.preventDefault();
    onclose(item);
  }
</script>

{#snippet list(groups: MenuGroups)}
  {#each groups.filter((group) => group.length > 0) as group, index (index)}
    {#if index > 0}<DropdownMenu.Separator class="menu-line" />{/if}
    {#each group as item, place (place)}
      {#if item.groups}
        <DropdownMenu.Sub>
          <DropdownMenu.SubTrigger class="menu-item">
            <span>{item.title}</span><ChevronRight size={14} />
          </DropdownMenu.SubTrigger>
          <DropdownMenu.Portal to={host}>
            <DropdownMenu.SubContent
              class="menu"
              aria-label={item.title}
              side={narrow ? 'bottom' : 'right'}
              align={narrow ? 'end' : 'start'}
              sideOffset={narrow ? 0 : 4}
              alignOffset={narrow ? 0 : -5}
              collisionPadding={8}
              {onkeydown}
            >
              {@render list(item.groups)}
            </DropdownMenu.SubContent>
          </DropdownMenu.Portal>
        </DropdownMenu.Sub>
      {:else}
        <DropdownMenu.Item
          class={['menu-item', { danger: item.danger }]}
          aria-current={item.checked || undefined}
          onSelect={(event) => choose(event, item)}
        >
          <!-- The title comes first in the text, which is what typing a letter searches. -->
          <span class="menu-title">
            <bdi>{item.title}</bdi>
            {#if typeof item.mark === 'string'}
              <span class="menu-dot" style:background={item.mark}></span>
            {:else if item.mark}
              <Avatar member={item.mark} size={20} decorative />
            {/if}
          </span>
          {#if item.checked}
            <Check size={14} />
          {:else if item.keys}
            <span class="menu-keys" aria-hidden="true"><Keys keys={item.keys.slice(0, 1)} /></span>
          {/if}
        </DropdownMenu.Item>
      {/if}
    {/each}
  {/each}
{/snippet}

<DropdownMenu.Root open onOpenChange={() => onclose()}>
  <DropdownMenu.Portal to={host}>
    <DropdownMenu.Content
      class="menu"
      aria-label={label}
      customAnchor={anchor}
      align="end"
      sideOffset={4}
      collisionPadding={8}
      preventScroll={false}
      loop
      {onkeydown}
      bind:ref={content}
      onOpenAutoFocus={focusFirstItem}
      onCloseAutoFocus={(event) => event.preventDefault()}
      onInteractOutside={(event) => anchor.contains(event.target as Node) && event.preventDefault()}
    >
      {@render list(groups)}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  :global {
    .menu {
      z-index: 30;
      min-width: 200px;
      max-width: min(300px, 100vw - 16px);
      max-height: var(--bits-floating-available-height);
      padding: 4px;
      overflow-y: auto;
      border: 1px solid var(--line-strong);
      border-radius: var(--radius-card);
      outline: none;
      background: var(--surface);
      box-shadow: none;
      font-size: var(--text-control);
      animation: fade-in var(--quick);
    }

    .menu-item {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 16px;
      min-height: var(--control);
      padding: 4px 8px;
      border-radius: var(--radius-tag);
      outline-offset: -2px;
      overflow-wrap: anywhere;
      cursor: pointer;
      user-select: none;
    }

    .menu-item:is([data-highlighted], [data-state='open']) {
      background: var(--wash);
    }

    .menu-item.danger {
      color: var(--danger);
    }

    .menu-title {
      display: flex;
      flex-direction: row-reverse;
      justify-content: flex-end;
      align-items: center;
      gap: 8px;
    }

    .menu-dot {
      width: 10px;
      height: 10px;
      border-radius: 50%;
    }

    .menu-line {
      margin: 4px -4px;
      border-top: 1px solid var(--line);
    }

    @media (hover: none) {
      .menu-keys {
        display: none;
      }
    }
  }
</style>
