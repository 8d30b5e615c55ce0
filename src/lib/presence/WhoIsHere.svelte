<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { displayName } from '$lib/model/member';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Avatar from '$lib/ui/Avatar.svelte';
  import PersonLine from './PersonLine.svelte';
  import { getRoom } from './room.svelte';
  import Seat from './Seat.svelte';

  const board = getBoard();
  const room = getRoom();
  const isWide = new MediaQuery('min-width: 700px');

  const seats = $derived(isWide.current ? 6 : 4);
  /** Those who do not fit share the first seat. You are last, so you always have your own. */
  const sharing = $derived(room.people.length > seats ? room.people.slice(0, 1 - seats) : []);
  const seated = $derived(room.people.slice(sharing.length));
</script>

<ul aria-label="On the board">
  {#if sharing.length > 0}
    <Seat>
      <span class="more">+{sharing.length}</span>
      <span class="visually-hidden">
        {sharing.map(({ member }) => displayName(member)).join(', ')}
      </span>
      {#snippet details()}
        {#each sharing as person (person.member.id)}<PersonLine {person} isMe={false} />{/each}
      {/snippet}
    </Seat>
  {/if}
  {#each seated as person (person.member.id)}
    {const isMe = $derived(person.member.id === board.me.id)}
    <Seat>
      <Avatar member={person.member} size={22} ring decorative />
      <span class="visually-hidden">{displayName(person.member)}</span>
      {#if isMe}<span class="you">(you)</span>{/if}
      {#snippet details()}<PersonLine {person} {isMe} />{/snippet}
    </Seat>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    justify-content: end;
    gap: 1px;
  }

  .more {
    display: grid;
    place-items: center;
    width: 28px;
    height: 28px;
    margin: -3px;
    border-radius: 50%;
    background: var(--line);
    color: var(--ink);
    font-size: var(--text-tag);
    font-weight: 600;
  }

  .you {
    font-size: var(--text-control);
  }

  @media (width < 360px) {
    .you {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
