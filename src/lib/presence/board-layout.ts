// Turns board coordinates into this screen's pixels.
import { cardElement, restingTop } from '$lib/board/elements';
import { OPEN_SLOT_PX, type Point } from './point';

export interface ColumnLayout {
  readonly left: number;
  readonly width: number;
  /** The top of each card, then the bottom of the last. An empty column has one edge. */
  readonly edges: readonly number[];
}

export function toScreen(columns: readonly ColumnLayout[], { x, y }: Point): Point | null {
  const index = clamp(Math.floor(x), 0, columns.length - 1);
  const column = columns[index];
  if (!column) return null;
  const slot = clamp(Math.floor(y), 0, column.edges.length - 1);
  const top = column.edges[slot] ?? 0;
  const bottom = column.edges[slot + 1];
  const height = bottom === undefined || y < 0 ? OPEN_SLOT_PX : bottom - top;
  return { x: column.left + (x - index) * column.width, y: top + (y - slot) * height };
}

/** Reads the layout. Call it when the board changes or scrolls, not for every position. */
export function measureColumns(): ColumnLayout[] {
  return [...document.querySelectorAll('[data-day]')].map((column) => {
    const { left, width } = column.getBoundingClientRect();
    const origin = listOrigin(column);
    const cards = [...column.querySelectorAll<HTMLElement>('[data-card]')];
    const last = cards.at(-1);
    const edges = [...cards.map(restingTop), last ? restingTop(last) + last.offsetHeight : 0];
    return { left, width, edges: edges.map((edge) => origin + edge) };
  });
}

/** Where a card will be once it has finished sliding. */
export function measureCard(cardId: string): DOMRect | undefined {
  const card = cardElement(cardId);
  const column = card?.closest('[data-day]');
  if (!card || !column) return undefined;
  const { x, width, height } = card.getBoundingClientRect();
  return new DOMRect(x, listOrigin(column) + restingTop(card), width, height);
}

/** The top of a column's list on the screen, however far it has scrolled. */
function listOrigin(column: Element): number {
  const scroller = column.querySelector('[data-scroller]') ?? column;
  return scroller.getBoundingClientRect().top - scroller.scrollTop;
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
