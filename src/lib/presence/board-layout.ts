// Turns board coordinates into this screen's pixels.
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
    const { top } = (column.querySelector('[data-scroller]') ?? column).getBoundingClientRect();
    const cards = [...column.querySelectorAll('[data-card]')].map(restingBox);
    const end = cards.at(-1)?.bottom ?? top;
    return { left, width, edges: [...cards.map((card) => card.top), end] };
  });
}

export function measureCard(cardId: string): DOMRect | undefined {
  const card = document.querySelector(`[data-day] [data-card="${cardId}"]`);
  return card ? restingBox(card) : undefined;
}

/** Where a card will be once it has finished sliding. */
function restingBox(card: Element): DOMRect {
  const box = card.getBoundingClientRect();
  for (let node: Element | null = card; node?.matches('[data-day] *'); node = node.parentElement) {
    const { e, f } = new DOMMatrix(getComputedStyle(node).transform);
    box.x -= e;
    box.y -= f;
  }
  return box;
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
