import { untrack } from 'svelte';
import type { Member } from '$lib/model/member';

const GREETING_MS = 4_000;
/** Someone who is back this soon only reloaded, or lost the connection for a moment. */
const RETURN_MS = 60_000;

/** The teammates who came a moment ago. Those who were here before you did not arrive. */
export class Arrivals {
  ids = $state.raw<readonly string[]>([]);
  #here: readonly string[] | undefined;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing observes it
  readonly #lastHere = new Map<string, number>();

  /** Call it with everyone in the room, or with nothing while this tab is out of it. */
  see(members: readonly Member[] | undefined): void {
    const [before, now] = [this.#here, Date.now()];
    this.#here = members?.map(({ id }) => id);
    for (const id of before ?? []) this.#lastHere.set(id, now);
    const isNew = (id: string): boolean => now - (this.#lastHere.get(id) ?? 0) > RETURN_MS;
    const come = (before && this.#here?.filter(isNew)) ?? [];
    if (come.length === 0) return;
    this.ids = [...untrack(() => this.ids), ...come];
    setTimeout(() => (this.ids = this.ids.filter((id) => !come.includes(id))), GREETING_MS);
  }
}
