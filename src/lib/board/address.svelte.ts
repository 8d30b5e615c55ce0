import { afterNavigate, beforeNavigate, goto, onNavigate } from '$app/navigation';
import { page } from '$app/state';
import { isCalendarDate, weekOf, weekPath, type Week } from '$lib/model/week';
import type { Calendar } from './calendar.svelte';

interface View {
  /** Null at `/`, which is whichever week is current. */
  readonly week: Week | null;
  readonly cardId: string | null;
}

const IN_PLACE = { keepFocus: true, noScroll: true };

/**
 * A step back through the history cannot be told to keep the focus: the router blurs whatever has
 * it, then gives it to `[autofocus]` or the page. This holds it until the returned function runs.
 */
function pinFocus(): (() => void) | undefined {
  const element = document.activeElement;
  if (!(element instanceof HTMLElement) || element === document.body) return undefined;
  const { autofocus } = element;
  element.autofocus = true;
  element.blur = () => {};
  return () => {
    element.autofocus = autofocus;
    Reflect.deleteProperty(element, 'blur');
    element.focus({ preventScroll: true });
  };
}

/**
 * The week on show and the open card, kept in the address bar. A step shows at once and the
 * router follows, one step at a time, so that no key waits for it or overtakes it.
 */
export class Address {
  readonly #calendar: Calendar;
  #heading = $state.raw<View | null>(null);
  #steps: Promise<unknown> = Promise.resolve();
  #arrived: (() => void) | undefined;
  /** The history entry before this one is the same week with no card open. */
  #openedHere = false;

  readonly #view: View = $derived.by(() => {
    if (this.#heading) return this.#heading;
    const date = page.params.date ?? '';
    const week = isCalendarDate(date) ? weekOf(date) : null;
    return { week, cardId: page.url.searchParams.get('card') };
  });

  readonly week: Week = $derived.by(() => this.#view.week ?? this.#calendar.thisWeek);
  readonly cardId: string | null = $derived(this.#view.cardId);
  readonly onBoard: boolean = $derived(page.route.id?.includes('/(board)') ?? false);

  /**
   * Must be made while a component starts. Back and Forward first call `closeSheet`, and go no
   * further if it says that there was one to close.
   */
  constructor(calendar: Calendar, closeSheet: () => boolean) {
    this.#calendar = calendar;
    beforeNavigate(({ type, cancel }) => {
      if (type === 'popstate' && !this.#arrived && closeSheet()) cancel();
    });
    onNavigate(() => (this.#arrived ? pinFocus() : undefined));
    afterNavigate(({ type }) => {
      if (type !== 'popstate') return;
      if (this.#arrived) this.#arrived();
      else this.#openedHere = false;
    });
  }

  showWeek(week: Week | null): void {
    const same = this.onBoard && (week ?? this.#calendar.thisWeek) === this.week;
    this.#openedHere = false;
    this.#go({ week, cardId: null }, same);
  }

  openCard(cardId: string, week: Week): void {
    const replace = this.cardId !== null;
    this.#openedHere = this.onBoard && week === this.week && (!replace || this.#openedHere);
    this.#go({ week, cardId }, replace);
  }

  /** Leaves no trace in the history, so that Back then goes to the week before. */
  closeCard(): void {
    if (this.cardId === null) return;
    const view = { week: this.#view.week, cardId: null };
    if (this.#openedHere) this.#step(view, () => this.#back());
    else this.#go(view, true);
    this.#openedHere = false;
  }

  #go(view: View, replaceState: boolean): void {
    const path = view.week ? weekPath(view.week, view.cardId ?? undefined) : '/';
    this.#step(view, () => goto(path, { ...IN_PLACE, replaceState }));
  }

  async #back(): Promise<void> {
    await new Promise<void>((resolve) => {
      this.#arrived = resolve;
      history.back();
    });
    this.#arrived = undefined;
  }

  #step(view: View, navigate: () => Promise<void>): void {
    this.#heading = view;
    this.#steps = this.#steps.then(navigate, navigate).finally(() => {
      if (this.#heading === view) this.#heading = null;
    });
  }
}
