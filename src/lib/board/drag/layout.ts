import type { Day } from '$lib/model/week';
import { OPEN_SLOT_PX, type Point } from '$lib/presence/point';
import { restingTop } from '../elements';

interface CardBox {
  readonly id: string;
  /** From the top of its list, at rest: sliding aside does not change it. */
  readonly top: number;
  readonly height: number;
}

interface ColumnBox {
  readonly day: Day;
  /** From the left of the row's content. */
  readonly left: number;
  readonly width: number;
  readonly scroller: HTMLElement;
  readonly view: DOMRect;
  scrollTop: number;
  readonly cards: readonly CardBox[];
}

/** The board's geometry, read once, so that following the pointer reads no layout. */
export class Layout {
  readonly row: HTMLElement;
  readonly view: DOMRect;
  readonly columns: readonly ColumnBox[];
  readonly #tabs: readonly { day: Day; box: DOMRect }[];
  #scrollLeft: number;

  constructor(row: HTMLElement) {
    this.row = row;
    this.view = row.getBoundingClientRect();
    this.#scrollLeft = row.scrollLeft;
    this.columns = [...row.querySelectorAll<HTMLElement>('[data-day]')].map((column) => {
      const scroller = column.querySelector<HTMLElement>('[data-scroller]') ?? column;
      const { left, width } = column.getBoundingClientRect();
      const cards = [...column.querySelectorAll<HTMLElement>('[data-card]')].map((card) => ({
        id: card.dataset.card ?? '',
        top: restingTop(card),
        height: card.offsetHeight,
      }));
      const day = column.dataset.day as Day;
      const view = scroller.getBoundingClientRect();
      const { scrollTop } = scroller;
      return { day, left: left + this.#scrollLeft, width, scroller, view, scrollTop, cards };
    });
    this.#tabs = [...document.querySelectorAll<HTMLElement>('[data-tab]')].map((tab) => ({
      day: tab.dataset.tab as Day,
      box: tab.getBoundingClientRect(),
    }));
  }

  noteScroll(): void {
    this.#scrollLeft = this.row.scrollLeft;
    for (const column of this.columns) column.scrollTop = column.scroller.scrollTop;
  }

  /** The cards that can be seen, or could be once they have stood aside by `reach` pixels. */
  inSight(reach: number): string[] {
    return this.columns.flatMap(({ cards, scrollTop, view }) =>
      cards
        .filter(({ top }) => top < scrollTop + view.height + reach)
        .filter(({ top, height }) => top + height > scrollTop - reach)
        .map(({ id }) => id),
    );
  }

  tabAt({ x, y }: Point): { day: Day; box: DOMRect } | undefined {
    return this.#tabs.find(
      ({ box }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom,
    );
  }

  /** The column under a point, or the nearest. */
  columnAt({ x }: Point): ColumnBox | undefined {
    const distance = ({ left, width }: ColumnBox): number =>
      Math.abs(x + this.#scrollLeft - left - width / 2);
    return this.columns.toSorted((a, b) => distance(a) - distance(b))[0];
  }

  /** How many of a column's cards, apart from one, have their middle above a point. */
  indexAt(column: ColumnBox, point: Point, exceptId: string): number {
    const y = depth(column, point);
    return column.cards.filter(({ id, top, height }) => id !== exceptId && top + height / 2 < y)
      .length;
  }

  /** A point in columns and cards, which means the same place on a screen of any size. */
  toBoard(point: Point): Point {
    const column = this.columnAt(point);
    if (!column) return { x: 0, y: 0 };
    const across = (point.x + this.#scrollLeft - column.left) / column.width;
    const last = column.cards.at(-1);
    const edges = [...column.cards.map(({ top }) => top), last ? last.top + last.height : 0];
    const y = depth(column, point);
    const slot = Math.max(
      0,
      edges.findLastIndex((edge) => edge <= y),
    );
    const [top = 0, bottom = top + OPEN_SLOT_PX] = edges.slice(slot);
    return { x: this.columns.indexOf(column) + across, y: slot + (y - top) / (bottom - top) };
  }
}

function depth(column: ColumnBox, { y }: Point): number {
  return y - column.view.top + column.scrollTop;
}
