/** In pixels on one screen, or in columns and cards on its way between screens. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The height of a slot where there is no card to measure: above the first or below the last. */
export const OPEN_SLOT_PX = 72;
