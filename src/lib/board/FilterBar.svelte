<script lang="ts">
  import { labelName, LABELS } from '$lib/model/card';
  import { displayName } from '$lib/model/member';
  import { getFilters } from '$lib/planning/filters.svelte';
  import { getNavigation } from '$lib/planning/navigation.svelte';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Avatar from '$lib/ui/Avatar.svelte';

  const board = getBoard();
  const filters = getFilters();
  const navigation = getNavigation();
  const teammates = $derived(board.members.filter(({ id }) => id !== board.me.id));

  let first: HTMLElement;

  function toggle(choice: string): void {
    filters.toggle(choice);
    if (!navigation.onBoard) navigation.goToThisWeek();
  }

  function clear(): void {
    filters.clear();
    first.focus();
  }
</script>

<div class="filters" role="group" aria-label="Filters">
  <button
    type="button"
    class="chip"
    bind:this={first}
    aria-pressed={filters.has(board.me.id)}
    onclick={() => toggle(board.me.id)}
  >
    My cards
  </button>
  <div class="people">
    {#each teammates as member (member.id)}
      <button
        type="button"
        class="person"
        title={displayName(member)}
        aria-pressed={filters.has(member.id)}
        onclick={() => toggle(member.id)}
      >
        <Avatar {member} size={22} />
      </button>
    {/each}
  </div>
  <div class="labels">
    {#each LABELS as label (label)}
      <button
        type="button"
        class="chip label"
        title={labelName(label)}
        data-label={label}
        aria-pressed={filters.has(label)}
        onclick={() => toggle(label)}
      >
        <span>{labelName(label)}</span>
      </button>
    {/each}
  </div>
  <button type="button" class={['chip', 'clear', { idle: filters.count === 0 }]} onclick={clear}>
    Clear
  </button>
</div>

<style>
  .filters,
  .people,
  .labels,
  button {
    display: flex;
    align-items: center;
  }

  .filters {
    gap: 4px;
    min-width: 0;
  }

  .people {
    flex-wrap: wrap;
    /* Three rows. A team that needs more scrolls. */
    max-height: 92px;
    padding: 4px;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  .labels {
    gap: 1px;
  }

  button {
    flex: none;
    justify-content: center;
    min-width: 26px;
    height: 28px;
    border: 1px solid transparent;
    border-radius: var(--radius-control);
  }

  .chip {
    gap: 5px;
    padding: 0 5px;
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 500;
    white-space: nowrap;
  }

  .person {
    width: 28px;
    border-radius: 50%;
  }

  .label::before {
    --label: inherit;
    content: '';
    width: 8px;
    height: 8px;
    border-radius: 2px;
    background: var(--label);
  }

  .clear {
    color: var(--ink);
    text-decoration: underline;
    text-underline-offset: 2px;
  }

  /* It keeps its room, so that turning a filter on moves nothing. */
  .idle {
    visibility: hidden;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--wash);
      color: var(--ink);
    }
  }

  button[aria-pressed='true'] {
    border-color: var(--ink);
    background: color-mix(in srgb, var(--accent) 28%, var(--surface));
    color: var(--ink);
  }

  /* One row with no room for the labels' names: they are in the tooltips. */
  @container (width < 696px) {
    .label span {
      position: absolute;
      opacity: 0;
      pointer-events: none;
      width: 1px;
      overflow: hidden;
    }

    .label::before {
      width: 12px;
      height: 12px;
      border-radius: 3px;
    }
  }

  @media (width < 760px) {
    .filters,
    .labels {
      flex-wrap: wrap;
    }

    .people {
      flex: 1;
      width: 0;
      max-height: 110px;
    }

    .labels {
      order: 1;
      width: 100%;
      gap: 4px;
    }

    button {
      height: 34px;
    }

    .person {
      width: 31px;
      height: 31px;
    }

    .chip:not(.clear, [aria-pressed='true']) {
      border-color: var(--line);
    }

    .chip {
      padding: 0 10px;
    }
  }
</style>
