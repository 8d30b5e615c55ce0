<script lang="ts">
  import { daysOf } from '$lib/model/week';
  import { getNavigation } from '$lib/planning/context';
  import DateDialog from './DateDialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const navigation = getNavigation();
</script>

<DateDialog
  title="Go to a date"
  start={navigation.homeDay}
  current={daysOf(navigation.week)}
  onpick={(date) => navigation.goToDate(date)}
  {onclose}
/>
