import type { Card } from '$lib/model/card';
import { countedIn, SOMEDAY } from '$lib/model/place';

/** 1 if a card's change adds it to Someday's open cards, -1 if it takes it away. */
export function countStep(before: Card | undefined, after: Card | undefined): number {
  return Number(countedIn(after) === SOMEDAY) - Number(countedIn(before) === SOMEDAY);
}

/** How many open cards Someday holds, without holding them: the last pull's count, and news since. */
export class SomedayCount {
  #head = 0;
  #counted = 0;
  #steps: { readonly rev: number; readonly step: number }[] = [];
  /** The latest change that may or may not have altered the count. */
  #unclearRev = 0;

  get value(): number {
    return this.#steps.reduce((sum, { step }) => sum + step, this.#counted);
  }

  /** Only a pull can tell the count. */
  get isUnclear(): boolean {
    return this.#unclearRev > this.#head;
  }

  set(head: number, count: number): void {
    this.#head = head;
    this.#counted = count;
    this.#steps = this.#steps.filter(({ rev }) => rev > head);
  }

  /** Takes a confirmed row, with the one that it replaces if that is known. */
  note(before: Card | undefined, after: Card): void {
    if (after.rev <= this.#head) return;
    if (before || after.changedHow === 'added') {
      const step = countStep(before, after);
      if (step !== 0) this.#steps.push({ rev: after.rev, step });
    } else if (after.changedHow === 'moved' || after.someday) {
      this.#unclearRev = Math.max(this.#unclearRev, after.rev);
    }
  }
}
