<script lang="ts">
  import { ChevronDown, UserRound } from '@lucide/icons';
  import { shortcutOf } from '$lib/commands/list';
  import { labelName, LABELS } from '$lib/model/card';
  import { fullName } from '$lib/model/member';
  import { getFilters, getNavigation, getWhatChanged } from '$lib/planning/context';
  import { UNASSIGNED } from '$lib/planning/filters.svelte';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import type { MenuGroups } from '$lib/ui/menu/menu';
  import Menu from '$lib/ui/menu/Menu.svelte';
  import Translatable from '$lib/ui/Translatable.svelte';

  /** With more teammates than this, "Unassigned" gives up its word to make room for their faces. */
  const FEW_TEAMMATES = 7;
  /** With more than this, a tablet has them in a menu: each face takes a finger's width. */
  const FEW_BY_TOUCH = 5;

  const board = getBoard();
  const filters = getFilters();
  const navigation = getNavigation();
  const whatChanged = getWhatChanged();
  const teammates = $derived(board.members.filter(({ id }) => id !== board.me.id));
  const chosenCount = $derived(teammates.filter(({ id }) => filters.has(id)).length);
  const isFolded = $derived(teammates.length > FEW_BY_TOUCH);
  const chosenLabels = $derived(LABELS.filter((label) => filters.has(label)));

  let first: HTMLElement;

  function toggle(choice: string): void {
    filters.toggle(choice);
    whatChanged.close();
    if (!navigation.onBoard) navigation.goToThisWeek();
  }

  function clear(): void {
    filters.clear();
    first.focus();
  }

  const peopleMenu = (): MenuGroups => [
    teammates.map((member) => ({
      title: fullName(member),
      mark: member,
      checked: filters.has(member.id),
      run: () => toggle(member.id),
    })),
  ];

  const labelMenu = (): MenuGroups => [
    LABELS.map((label) => ({
      title: labelName(label),
      mark: `var(--label-${label})`,
      checked: filters.has(label),
      run: () => toggle(label),
    })),
  ];
</script>

<div
  class={['filters', { crowded: teammates.length > FEW_TEAMMATES, folded: isFolded }]}
  role="group"
  aria-label="Filters"
>
  <div class="people">
    <button
      type="button"
      class="chip"
      bind:this={first}
      aria-pressed={filters.has(board.me.id)}
      data-tip="Cards assigned to you"
      data-keys={shortcutOf('my-cards')}
      onclick={() => toggle(board.me.id)}
    >
      <Translatable text="My cards" />
    </button>
    {#each teammates as member (member.id)}
      <button
        type="button"
        class="person"
        aria-label={fullName(member)}
        aria-pressed={filters.has(member.id)}
        data-tip={fullName(member)}
        onclick={() => toggle(member.id)}
      >
        <Avatar {member} decorative />
      </button>
    {/each}
    {#if isFolded}
      <div class={['dropdown', 'people-menu', { chosen: chosenCount > 0 }]}>
        <Menu label="People" groups={peopleMenu}>
          <Translatable text="People" />{chosenCount || ''}<Icon icon={ChevronDown} size={12} />
        </Menu>
      </div>
    {/if}
    <button
      type="button"
      class="chip nobody"
      aria-label="Unassigned"
      aria-pressed={filters.has(UNASSIGNED)}
      data-tip="Unassigned cards"
      onclick={() => toggle(UNASSIGNED)}
    >
      <i><Icon icon={UserRound} size={12} /></i><span translate="yes">Unassigned</span>
    </button>
  </div>
  <div class="labels">
    {#each LABELS as label (label)}
      <button
        type="button"
        class="chip"
        aria-pressed={filters.has(label)}
        onclick={() => toggle(label)}
      >
        <b data-label={label}></b>{labelName(label)}
      </button>
    {/each}
  </div>
  <div class={['dropdown', 'label-menu', { chosen: chosenLabels.length > 0 }]}>
    <Menu label="Labels" groups={labelMenu}>
      {#each chosenLabels as label (label)}<b data-label={label}></b>{/each}
      <Translatable text="Labels" /><Icon icon={ChevronDown} size={12} />
    </Menu>
  </div>
  <button type="button" class={['chip', 'clear', { idle: filters.count === 0 }]} onclick={clear}>
    <Translatable text="Clear" />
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
    --size: 22px;
    --chosen: color-mix(in srgb, var(--accent) 28%, var(--surface));
    align-items: start;
    min-width: 0;
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 500;
    white-space: nowrap;
  }

  .people {
    flex-wrap: wrap;
    /* Three rows. A team that needs more scrolls. The padding is for focus rings. */
    max-height: calc(3 * var(--control) + 6px);
    margin: -3px;
    padding: 3px;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  .labels,
  .label-menu {
    margin-left: 6px;
    padding-left: 6px;
    background: linear-gradient(var(--line) 0 0) 0 50% / 1px 16px no-repeat;
  }

  button,
  .dropdown > :global(button) {
    flex: none;
    justify-content: center;
    min-width: var(--control);
    height: var(--control);
    border: 1px solid transparent;
    border-radius: var(--radius-control);
  }

  .chip,
  .dropdown > :global(button) {
    display: flex;
    gap: 5px;
    width: auto;
    padding: 0 6px;
  }

  .dropdown {
    display: none;
  }

  .person {
    border-radius: 50%;
  }

  i {
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border: 1px dashed var(--line-field);
    border-radius: 50%;
  }

  .nobody {
    padding: 0 2px;
  }

  .nobody span {
    margin-right: 4px;
  }

  b {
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

  button[aria-pressed='true'],
  .chosen > :global(button) {
    border-color: var(--ink);
    background: var(--chosen);
    color: var(--ink);
  }

  @media (pointer: coarse) {
    .filters {
      --size: 28px;
    }
  }

  @media (width >= 760px) {
    .crowded .nobody span {
      display: none;
    }
  }

  @media (width >= 760px) and (not (pointer: coarse)) {
    .crowded :is(.person, .nobody) {
      min-width: 25px;
      padding: 0;
    }
  }

  @media (760px <= width < 1200px) and (pointer: coarse) {
    .nobody span {
      display: none;
    }
  }

  @media (width >= 760px) and (pointer: coarse) {
    .folded .person {
      display: none;
    }

    .people-menu,
    .folded .nobody span {
      display: block;
    }
  }

  @media (760px <= width < 1200px) {
    .labels {
      display: none;
    }

    .label-menu {
      display: block;
    }
  }

  /* Unfolded below the top bar. */
  @media (width < 760px) {
    .filters {
      flex-wrap: wrap;
      gap: 6px;
      font-size: var(--text-control);
    }

    .people {
      flex: 1 0 100%;
    }

    .labels {
      display: grid;
      flex: 1 0 100%;
      grid-template-columns: repeat(auto-fit, minmax(104px, 1fr));
      gap: 4px;
      margin: 0;
      padding: 0;
      background: none;
    }

    .labels > :not([aria-pressed='true']) {
      border-color: var(--line);
    }

    .clear {
      flex: 1;
    }

    .idle {
      display: none;
    }
  }
</style>
