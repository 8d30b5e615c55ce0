<script lang="ts">
  import { shortcutOf } from '$lib/commands/list';
  import { getCalendar } from '$lib/planning/calendar.svelte';
  import { getDialogs } from '$lib/planning/dialogs.svelte';
  import { getNavigation } from '$lib/planning/navigation.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Translatable from '$lib/ui/Translatable.svelte';
  import SomedayButton from './SomedayButton.svelte';

  const calendar = getCalendar();
  const dialogs = getDialogs();
  const navigation = getNavigation();
</script>

{#if navigation.onBoard && calendar.carriesInto(navigation.week)}
  <Button
    variant="quiet"
    data-tip="Bring in unfinished cards"
    data-keys={shortcutOf('carry-over')}
    onclick={() => dialogs.open('carry')}
  >
    <Translatable text="Carry over" />
  </Button>
{/if}
<SomedayButton />
