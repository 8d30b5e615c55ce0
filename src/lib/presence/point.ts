/** In pixels on one screen, or in columns and cards on its way between screens. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What the board tells of its geometry, so that a teammate's drag can be drawn on this screen. */
export interface BoardLayout {
  toScreen(point: Point): Point | null;
  /** Where a card will be once it has finished sliding. */
  restingBox(cardId: string): DOMRect | undefined;
}
