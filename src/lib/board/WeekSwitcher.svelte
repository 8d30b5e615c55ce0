<script lang="ts">
  import { ChevronDown, ChevronLeft, ChevronRight } from '@lucide/icons';
  import { shortcutOf } from '$lib/commands/list';
  import { formatWeek } from '$lib/model/week';
  import { getCalendar, getDialogs, getDropTargets, getNavigation } from '$lib/planning/context';
  import Button from '$lib/ui/Button.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Translatable from '$lib/ui/Translatable.svelte';

  const calendar = getCalendar();
  const dialogs = getDialogs();
  const dropTargets = getDropTargets();
  const navigation = getNavigation();
  const isThisWeek = $derived(navigation.onBoard && navigation.week === calendar.thisWeek);
</script>

<nav aria-label="Weeks">
  <IconButton
    label="Previous week"
    keys={shortcutOf('previous-week')}
    onclick={() => navigation.stepWeek(-1)}
    {@attach dropTargets.attach('previous-week')}
  >
    <Icon icon={ChevronLeft} size={16} />
  </IconButton>
  <IconButton
    label="Next week"
    keys={shortcutOf('next-week')}
    onclick={() => navigation.stepWeek(1)}
    {@attach dropTargets.attach('next-week')}
  >
    <Icon icon={ChevronRight} size={16} />
  </IconButton>
  <Button
    variant={isThisWeek ? 'quiet' : 'plain'}
    aria-current={isThisWeek ? 'date' : undefined}
    data-tip={isThisWeek ? 'You are on this week' : 'Go to this week'}
    data-keys={shortcutOf('this-week')}
    onclick={() => navigation.goToThisWeek()}
  >
    <i></i><Translatable text="This week" />
  </Button>
  <div class="range">
    <Button
      variant="quiet"
      aria-haspopup="dialog"
      data-tip="Go to a date"
      data-keys={shortcutOf('go-to-date')}
      onclick={() => dialogs.open('date')}
    >
      <span>{formatWeek(navigation.week, calendar.today)}</span><Icon
        icon={ChevronDown}
        size={14}
      />
    </Button>
  </div>
</nav>

<style>
  nav {
    display: flex;
    align-items: center;
    min-width: 0;
  }

  nav > :global(.button) {
    margin-left: 4px;
  }

  /* The whole height takes a finger, but the outline stays as slim as with a mouse. */
  @media (pointer: coarse) {
    nav > :global(.button.plain) {
      position: relative;
      border-color: transparent;
      background: none;
    }

    nav > :global(.plain::before) {
      content: '';
      position: absolute;
      inset: 5px -1px;
      z-index: -1;
      border: 1px solid var(--line);
      border-radius: inherit;
      background: var(--surface);
    }
  }

  i {
    width: 7px;
    height: 7px;
    border: 1px solid var(--line-field);
    border-radius: 50%;
  }

  nav > :global([aria-current] i) {
    border-color: var(--accent);
    background: var(--accent);
  }

  /* Room for a long range, so that a step between weeks moves nothing. */
  .range {
    display: flex;
    min-width: 200px;
    margin-left: 4px;
  }

  .range span {
    color: var(--ink);
    font: 600 var(--text-body) / 20px var(--font-heading);
    font-variant-numeric: tabular-nums;
    /* Sora kerns a J into the space before it: "15Jan". */
    font-kerning: none;
    word-spacing: 0.06em;
  }

  @media (width < 1200px) {
    .range {
      min-width: 150px;
    }
  }

  @media (width < 760px) {
    nav > :global(.button) {
      margin: 0;
    }

    .range {
      flex: 1;
      min-width: 0;
      margin: 0;
    }

    .range > :global(button) {
      flex: 0 1 auto;
      gap: 2px;
      white-space: normal;
    }

    .range span {
      font-size: var(--text-control);
      line-height: 14px;
      text-align: left;
    }
  }

  @media (width < 380px) {
    i,
    .range :global(svg) {
      display: none;
    }
  }
</style>
