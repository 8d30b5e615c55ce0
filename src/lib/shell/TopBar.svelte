<script lang="ts">
  import ListFilter from '@lucide/svelte/icons/list-filter';
  import MenuIcon from '@lucide/svelte/icons/menu';
  import FilterBar from '$lib/board/FilterBar.svelte';
  import WeekSwitcher from '$lib/board/WeekSwitcher.svelte';
  import { getCommands } from '$lib/commands/commands';
  import { getFilters } from '$lib/planning/filters.svelte';
  import WhoIsHere from '$lib/presence/WhoIsHere.svelte';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import Wordmark from '$lib/ui/Wordmark.svelte';

  /** More people than this give the filters a row of their own at any width. */
  const MOST_IN_ONE_ROW = 10;

  const board = getBoard();
  const commands = getCommands();
  const filters = getFilters();

  /** Only a narrow screen folds the filters away. */
  let unfolded = $state(false);
</script>

<header>
  <div class={['bar', { large: board.members.length > MOST_IN_ONE_ROW }]}>
    <Wordmark />
    <div class="weeks"><WeekSwitcher /></div>
    <div class="unfold">
      <IconButton label="Filters" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
        <ListFilter size={18} />
        {#if filters.count > 0}<span class="count">{filters.count}</span>{/if}
      </IconButton>
    </div>
    <div class={['filters', { unfolded }]}><FilterBar /></div>
    <div class="people">
      <WhoIsHere />
      <Menu label="Your menu" groups={() => commands.memberMenu()}><MenuIcon size={18} /></Menu>
    </div>
  </div>
</header>

<style>
  header {
    position: relative;
    z-index: 10;
    border-bottom: 1px solid var(--line);
  }

  .bar {
    --two-rows: 'mark weeks people' var(--bar-height) 'filters filters filters' auto / auto
      minmax(0, 1fr) auto;
    display: grid;
    grid-template:
      'mark weeks filters people' minmax(var(--bar-height), auto) / auto auto minmax(0, 1fr)
      auto;
    align-items: center;
    column-gap: 8px;
    max-width: var(--board-width);
    margin: 0 auto;
    padding: 0 calc(var(--gutter) - 6px) 0 var(--gutter);
  }

  .weeks {
    grid-area: weeks;
    min-width: 0;
  }

  .filters {
    display: flex;
    grid-area: filters;
    justify-content: flex-end;
    min-width: 0;
  }

  .people {
    display: flex;
    grid-area: people;
    align-items: center;
    justify-content: flex-end;
    gap: 8px;
    /* Room for a few arrivals, so that the filters hold still when someone joins. */
    min-width: 150px;
  }

  .unfold {
    position: relative;
    display: none;
    grid-area: unfold;
  }

  .count {
    position: absolute;
    top: 1px;
    right: 0;
    min-width: 16px;
    border-radius: 8px;
    background: var(--accent);
    color: var(--on-accent);
    font: 600 var(--text-tag) / 16px var(--font-text);
  }

  @media (width >= 1200px) {
    .filters {
      container-type: inline-size;
    }

    .large {
      grid-template: var(--two-rows);
    }

    .large .filters {
      justify-content: flex-start;
      margin: -4px 0 4px -7px;
    }
  }

  @media (width < 1200px) {
    .bar {
      grid-template: var(--two-rows);
    }

    .filters {
      justify-content: flex-start;
      margin: -4px 0 4px -7px;
    }
  }

  @media (width < 760px) {
    .bar {
      grid-template:
        'mark unfold people' var(--bar-height)
        'filters filters filters' auto
        'weeks weeks weeks' auto / auto minmax(0, 1fr) auto;
      column-gap: 8px;
    }

    .weeks {
      margin: 0 0 6px -8px;
    }

    .unfold {
      display: flex;
      justify-self: start;
    }

    .people {
      min-width: 0;
    }

    .filters {
      display: none;
      margin: 0 6px 10px 0;
    }

    .unfolded {
      display: block;
    }
  }
</style>
