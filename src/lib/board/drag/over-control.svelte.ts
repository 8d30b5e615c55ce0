import type { Card } from '$lib/model/card';
import { placeOf, SOMEDAY } from '$lib/model/place';
import { addWeeks } from '$lib/model/week';
import { getActions, getDropTargets, getNavigation, getTray } from '$lib/planning/context';
import type { DropTarget } from '$lib/planning/drop-targets';
import type { Point } from '$lib/presence/point';

const LINGER_MS = 800;

interface Control {
  readonly target: DropTarget;
  readonly box: DOMRect;
}

function weeksOf(target: DropTarget): number {
  return target === 'next-week' ? 1 : target === 'previous-week' ? -1 : 0;
}

/** A held card over a tab, a week arrow or "Someday". Holding it there turns or opens that. */
export class OverControl {
  current = $state.raw<Control | null>(null);
  /** The arrow has turned the week, so a drop on it now means the week on show. */
  #hasTurned = $state(false);

  readonly #actions = getActions();
  readonly #dropTargets = getDropTargets();
  readonly #navigation = getNavigation();
  readonly #tray = getTray();
  #controls: readonly Control[] = [];
  #lingering: ReturnType<typeof setTimeout> | undefined;

  /** What an arrow would do, since it has no words of its own. */
  get hint(): string | undefined {
    const weeks = this.current ? weeksOf(this.current.target) : 0;
    if (weeks === 0) return undefined;
    if (this.#hasTurned) return 'Drop it on a day';
    return `Move to ${weeks < 0 ? 'the previous' : 'next'} week`;
  }

  measure(): void {
    this.#controls = [...this.#dropTargets.controls].map(([control, target]) => {
      return { target, box: control.getBoundingClientRect() };
    });
  }

  aim({ x, y }: Point): void {
    const control = this.#controls.find(
      ({ box }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom,
    );
    if (control?.target === this.current?.target) return;
    this.leave();
    if (!control) return;
    this.current = control;
    this.#lingering = setTimeout(() => this.#linger(control.target), LINGER_MS);
  }

  leave(): void {
    clearTimeout(this.#lingering);
    this.current = null;
    this.#hasTurned = false;
  }

  /** Says whether the cards went anywhere. */
  drop(cards: readonly Card[]): boolean {
    const target = this.current?.target;
    if (target === 'next-week' || target === 'previous-week') {
      const week = addWeeks(this.#navigation.week, this.#hasTurned ? 0 : weeksOf(target));
      const where = target === 'next-week' ? 'to next week' : 'to the previous week';
      return !this.#actions.moveToWeek(cards, week, where);
    }
    const moving = cards.filter((card) => placeOf(card) !== target);
    return target !== undefined && moving.length > 0 && !this.#actions.move(moving, target);
  }

  #linger(target: DropTarget): void {
    if (target === SOMEDAY) this.#tray.open();
    if (weeksOf(target) === 0) return;
    this.#hasTurned = true;
    this.#navigation.stepWeek(weeksOf(target));
  }
}
