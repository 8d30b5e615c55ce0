<!-- The panel's head. It outlasts a step to another card, so its arrows take a run of clicks. -->
<script lang="ts">
  import { ChevronDown, ChevronUp, Link, X } from '@lucide/icons';
  import CardMenu from '$lib/commands/CardMenu.svelte';
  import { getCommands } from '$lib/commands/commands';
  import type { Card } from '$lib/model/card';
  import { getNavigation } from '$lib/planning/context';
  import Editors from '$lib/presence/Editors.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import SaveStatus from './SaveStatus.svelte';

  const { card }: { card?: Card } = $props();
  const commands = getCommands();
  const navigation = getNavigation();
</script>

<div class="bar">
  <span class="steps">
    <IconButton label="Previous card" keys="ArrowUp" onclick={() => navigation.stepCard('Up')}>
      <Icon icon={ChevronUp} size={16} />
    </IconButton>
    <IconButton label="Next card" keys="ArrowDown" onclick={() => navigation.stepCard('Down')}>
      <Icon icon={ChevronDown} size={16} />
    </IconButton>
  </span>
  {#if card}
    {#key card.id}
      <span class="status"><SaveStatus cardId={card.id} /></span>
      <Editors cardId={card.id} />
      <span class="link">
        <IconButton label="Copy link" onclick={() => commands.copyLink(card)}>
          <Icon icon={Link} size={15} />
        </IconButton>
      </span>
      {#if !card.deleted}<CardMenu {card} />{/if}
    {/key}
  {/if}
  <IconButton label="Close" keys="Escape" onclick={() => navigation.closeCard()}>
    <Icon icon={X} size={16} />
  </IconButton>
</div>

<style>
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    height: 48px;
    padding: 0 8px 0 var(--panel-gutter);
    border-bottom: 1px solid var(--line);
  }

  .steps {
    display: flex;
    margin: 0 auto 0 calc(8px - var(--control) / 2);
  }

  .link {
    display: flex;
  }

  .status {
    padding: 0 6px;
  }

  /* "Saved" would be untrue beside a field that says why it is not. */
  :global(dialog:has([aria-invalid='true'])) .status {
    display: none;
  }

  @media (pointer: coarse) {
    .bar {
      gap: 0;
      padding-right: 4px;
    }

    /* Buttons for a finger leave little room for "Mia is editing". The card's menu has this one. */
    .link {
      display: none;
    }
  }
</style>
