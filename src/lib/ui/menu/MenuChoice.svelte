<!-- One line of a menu. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { DropdownMenu } from 'bits-ui';
  import Avatar from '../Avatar.svelte';
  import Keys from '../Keys.svelte';
  import type { MenuItem } from './menu';
  import Translatable from '../Translatable.svelte';

  const { item, onchoose }: { item: MenuItem; onchoose: () => void } = $props();
</script>

<DropdownMenu.Item
  class={['menu-item', { danger: item.danger }]}
  aria-current={item.checked || undefined}
  closeOnSelect={false}
  onSelect={onchoose}
>
  <!-- The title comes first in the text, which is what typing a letter searches. -->
  <span class="title">
    <bdi>
      {#if typeof item.mark === 'object'}{item.title}{:else}<Translatable text={item.title} />{/if}
    </bdi>
    {#if typeof item.mark === 'string'}
      <span class="dot" style:background={item.mark}></span>
    {:else if item.mark}
      <Avatar member={item.mark} decorative />
    {/if}
  </span>
  {#if item.checked}
    <Check size={14} />
  {:else if item.keys}
    <span class="keys" aria-hidden="true"><Keys keys={item.keys.slice(0, 1)} /></span>
  {/if}
</DropdownMenu.Item>

<style>
  .title {
    --size: 20px;
    display: flex;
    flex-direction: row-reverse;
    justify-content: flex-end;
    align-items: center;
    gap: 8px;
  }

  .dot {
    width: 10px;
    height: 10px;
    border-radius: 50%;
  }

  @media (hover: none) {
    .title {
      --size: 28px;
      gap: 10px;
    }

    .keys {
      display: none;
    }
  }
</style>
