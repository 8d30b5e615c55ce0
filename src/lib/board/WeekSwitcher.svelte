<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { formatWeek } from '$lib/model/week';
  import { getCalendar } from '$lib/planning/calendar.svelte';
  import { getDialogs } from '$lib/planning/dialogs.svelte';
  import { getDropTargets } from '$lib/planning/drop-targets';
  import { getNavigation } from '$lib/planning/navigation.svelte';
  import Button from '$lib/ui/Button.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import SomedayButton from './SomedayButton.svelte';

  const calendar = getCalendar();
  const dialogs = getDialogs();
  const dropTargets = getDropTargets();
  const navigation = getNavigation();
</script>

<nav aria-label="Weeks">
  <IconButton
    label="Previous week"
    onclick={() => navigation.stepWeek(-1)}
    {@attach dropTargets.attach('previous-week')}
  >
    <ChevronLeft size={16} />
  </IconButton>
  <IconButton
    label="Next week"
    onclick={() => navigation.stepWeek(1)}
    {@attach dropTargets.attach('next-week')}
  >
    <ChevronRight size={16} />
  </IconButton>
  <Button onclick={() => navigation.goToThisWeek()}>This week</Button>
  <span class="range">{formatWeek(navigation.week, calendar.today)}</span>
  {#if navigation.onBoard && calendar.carriesInto(navigation.week)}
    <Button variant="quiet" onclick={() => dialogs.open('carry')}>Carry over</Button>
  {/if}
  <SomedayButton />
</nav>

<style>
  nav {
    display: flex;
    align-items: center;
    min-width: 0;
  }

  nav > :global(:nth-child(2)) {
    margin-right: 4px;
  }

  .range {
    margin: 0 6px 0 14px;
    font: 600 var(--text-body) / 20px var(--font-heading);
    font-variant-numeric: tabular-nums;
    word-spacing: 0.06em;
    white-space: nowrap;
  }

  @media (width < 640px) {
    nav {
      --control: 34px;
    }

    nav > :global(.button) {
      padding: 0 9px;
    }

    .range {
      flex: 1;
      margin: 0 0 0 10px;
      font-size: var(--text-control);
      line-height: 15px;
      white-space: normal;
    }
  }
</style>
