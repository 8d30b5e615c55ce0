<script lang="ts" module>
  import Icon from '$lib/ui/Icon.svelte';
  import { OnDemand } from '$lib/ui/on-demand.svelte';

  const unseenBar = new OnDemand(() => import('$lib/unseen/UnseenBar.svelte'));
</script>

<script lang="ts">
  import { ListFilter, Menu as MenuIcon, Search } from '@lucide/icons';
  import FilterBar from '$lib/board/FilterBar.svelte';
  import WeekActions from '$lib/board/WeekActions.svelte';
  import WeekSwitcher from '$lib/board/WeekSwitcher.svelte';
  import { getCommands } from '$lib/commands/commands';
  import { shortcutOf } from '$lib/commands/list';
  import { getDialogs, getFilters, getWhatChanged } from '$lib/planning/context';
  import WhoIsHere from '$lib/presence/WhoIsHere.svelte';
  import Button from '$lib/ui/Button.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Menu from '$lib/ui/menu/Menu.svelte';
  import Wordmark from '$lib/ui/Wordmark.svelte';
  import UnseenButton from '$lib/unseen/UnseenButton.svelte';

  const commands = getCommands();
  const dialogs = getDialogs();
  const filters = getFilters();
  const whatChanged = getWhatChanged();

  /** Only a narrow screen folds the filters away. */
  let unfolded = $state(false);

  $effect(() => {
    if (whatChanged.changes.length > 0 || whatChanged.isOpen) void unseenBar.load();
  });
</script>

<header>
  <div class="bar">
    <div class="row">
      <div class="mark"><Wordmark /></div>
      <div class="weeks"><WeekSwitcher /></div>
      <div class="people"><WhoIsHere /></div>
      <div class="tools">
        <div class="unfold">
          <IconButton
            label="Filters"
            aria-expanded={unfolded}
            onclick={() => (unfolded = !unfolded)}
          >
            <Icon icon={ListFilter} size={18} />
            {#if filters.count > 0}<span class="count">{filters.count}</span>{/if}
          </IconButton>
        </div>
        <!-- Commands in the palette act on the selected cards. -->
        <div class="search" data-keeps-selection>
          <Button
            variant="quiet"
            aria-label="Search"
            data-tip="Search cards and commands"
            data-keys={shortcutOf('palette')}
            onclick={() => dialogs.open('palette')}
          >
            <Icon icon={Search} size={16} /><span translate="yes">Search</span>
          </Button>
        </div>
        <Menu label="Your menu" hasTip groups={() => commands.memberMenu()}>
          <Icon icon={MenuIcon} size={18} />
        </Menu>
      </div>
    </div>
    <div class="row quiet">
      <div class={['filters', { unfolded }]}><FilterBar /></div>
      <div class="end">
        <div class="unseen"><UnseenButton /></div>
        <div class="actions"><WeekActions /></div>
      </div>
    </div>
  </div>
  {#if whatChanged.isOpen && unseenBar.current}<unseenBar.current />{/if}
</header>

<style>
  header {
    position: relative;
    z-index: 10;
    border-bottom: 1px solid var(--line);
  }

  .bar {
    max-width: var(--board-width);
    margin: 0 auto;
    /* Quiet buttons hang into the gutter, so that their words line up with the columns. */
    padding: 0 calc(var(--gutter) - 7px);
  }

  .bar :global(.button) {
    min-width: var(--control);
    padding: 0 8px;
  }

  .row,
  .mark,
  .people,
  .tools,
  .search,
  .end,
  .actions {
    display: flex;
    align-items: center;
  }

  .row {
    min-height: var(--bar-height);
  }

  .mark {
    margin: 0 12px 0 7px;
  }

  .mark > :global(a) {
    min-height: var(--control);
  }

  .people {
    flex: 1 1 0;
    min-width: 0;
  }

  .quiet {
    align-items: start;
    min-height: 0;
    margin-top: -4px;
  }

  .filters {
    flex: 1;
    min-width: 0;
  }

  /* Room for all of its buttons, so that the filters hold still as they come and go. */
  .end {
    flex: none;
    justify-content: end;
    min-width: 268px;
  }

  .unfold {
    position: relative;
    display: none;
  }

  .count {
    position: absolute;
    top: calc(50% - 17px);
    left: calc(50% + 2px);
    min-width: 16px;
    border-radius: 8px;
    background: var(--accent);
    color: var(--on-accent);
    font: 600 var(--text-tag) / 16px var(--font-text);
  }

  @media (width >= 760px) {
    .quiet {
      --text-control: var(--text-small);
    }
  }

  @media (width >= 760px) and (not (pointer: coarse)) {
    .quiet {
      --control: 28px;
      padding-bottom: 6px;
    }
  }

  /* The wordmark and people, then the week, then the filters if they are unfolded. */
  @media (width < 760px) {
    .bar {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
    }

    .bar::before {
      content: '';
      order: 2;
      width: 100%;
    }

    .bar :global(.button) {
      padding: 0 6px;
    }

    .row,
    .end {
      display: contents;
    }

    .mark {
      min-height: var(--bar-height);
      margin-right: 4px;
    }

    .people,
    .tools {
      order: 1;
    }

    .unfold {
      display: flex;
    }

    .search span {
      display: none;
    }

    .weeks,
    .actions {
      order: 3;
      min-height: 44px;
    }

    .weeks {
      display: grid;
      flex: 1 1 50%;
      min-width: 0;
    }

    .filters {
      display: none;
      flex: 100%;
      order: 4;
      margin: 2px 7px 10px;
    }

    .unfolded {
      display: block;
    }
  }

  /* A phone with a large font: the week's buttons take a third row. */
  @media (width < 320px) {
    .weeks {
      flex-basis: 100%;
    }

    .unseen {
      flex: 1;
      order: 3;
    }

    .actions {
      min-height: 0;
    }
  }
</style>
