export const WINDOW = { width: 1280, height: 900 };

export interface Point {
  x: number;
  y: number;
}

export type MouseStep = Point | 'down' | 'up';
export type Key = 'Enter' | 'Escape' | 'End' | 'Home' | 'Control' | 'Alt' | 'ArrowRight' | Letter;
type Letter = 'a' | 'c' | 'd' | 'v' | 'z';

/** All that the steps need of a browser. Input goes through its own pipeline, as a person's does. */
export interface Driver {
  goto(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Evaluates an expression in the page, and awaits it. */
  evaluate(expression: string): Promise<unknown>;
  mouse(steps: MouseStep[]): Promise<void>;
  /** Types key by key. */
  type(text: string, pauseMs?: number): Promise<void>;
  /** Presses these keys together. */
  press(...keys: Key[]): Promise<void>;
  /** Gives a file to the input that the expression evaluates to. */
  upload(expression: string, file: string): Promise<void>;
  /** Missing where the browser cannot be made to print. */
  printedPages?(): Promise<number>;
  close(): Promise<void>;
}
