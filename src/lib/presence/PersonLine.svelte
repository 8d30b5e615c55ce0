<script lang="ts">
  import { displayName } from '$lib/model/member';
  import { formatWeek, localDate } from '$lib/model/week';
  import type { PersonHere } from './room.svelte';

  const { person, isMe }: { person: PersonHere; isMe: boolean } = $props();
  const today = localDate();
</script>

<span class="line">
  <span class="name"><bdi>{displayName(person.member)}</bdi>{isMe ? ' (you)' : ''}</span>
  <span class="week">
    {person.week ? `Looking at ${formatWeek(person.week, today)}` : 'Away from the board'}
  </span>
</span>

<style>
  .line {
    display: grid;
    line-height: 18px;
  }

  .name {
    font-size: var(--text-control);
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .week {
    color: var(--line-strong);
    font-size: var(--text-small);
    font-variant-numeric: tabular-nums;
  }
</style>
