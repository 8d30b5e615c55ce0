<script lang="ts">
  import { shortcutOf } from '$lib/commands/list';
  import { getCalendar, getDialogs, getNavigation } from '$lib/planning/context';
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
