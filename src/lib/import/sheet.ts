/** A row of a spreadsheet that has something in it. */
export interface Line {
  readonly number: number;
  /** Untrimmed, since an indent can mark a subtask. */
  readonly cells: readonly string[];
  /** The columns in which its cell is merged with the one above. */
  readonly merged?: readonly number[];
  readonly badQuotes?: boolean;
}

export interface Sheet {
  readonly name: string;
  readonly lines: readonly Line[];
  /** What separates the cells, where the sheet is text. */
  readonly delimiter?: string;
}

export function cellAt(line: Line | undefined, at: number | undefined): string {
  return line?.cells[at ?? -1]?.trim() ?? '';
}

export function filledCells(line: Line): string[] {
  return line.cells.map((cell) => cell.trim()).filter(Boolean);
}
