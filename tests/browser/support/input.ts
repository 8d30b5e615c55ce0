// Mouse, finger, keyboard and input method, each through the browser's own input pipeline.
import { expect, type CDPSession, type Locator, type Page } from '@playwright/test';

type Touch = 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel';

export interface Point {
  x: number;
  y: number;
}

/** Where something is at this moment, even if it is moving. */
export function centreOf(locator: Locator): Promise<Point> {
  return pointNow(locator, 0.5);
}

/** A point on something that has come to rest: its centre, or `down` of the way from its top. */
export async function pointOn(locator: Locator, down = 0.5): Promise<Point> {
  await expect.poll(() => locator.page().evaluate(countMovements)).toBe(0);
  return pointNow(locator, down);
}

async function pointNow(locator: Locator, down: number): Promise<Point> {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not on screen.`);
  return { x: box.x + box.width / 2, y: box.y + box.height * down };
}

function countMovements(): number {
  const isMoving = ({ effect, playState }: Animation): boolean =>
    playState === 'running' && Number(effect?.getComputedTiming().endTime) < 500;
  return document.getAnimations().filter(isMoving).length;
}

/** The copy of a card that follows the pointer. */
export function heldCard(page: Page): Locator {
  return page.locator('[data-held]');
}

/** Takes hold of something with the mouse and carries it to a point, without letting go. */
export async function carry(handle: Locator, to: Point): Promise<void> {
  const { mouse } = handle.page();
  const { x, y } = await pointOn(handle);
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 4 });
}

export async function drop(page: Page): Promise<void> {
  await page.mouse.up();
  await expect(heldCard(page)).toHaveCount(0);
}

export async function drag(handle: Locator, to: Point): Promise<void> {
  await carry(handle, to);
  await drop(handle.page());
}

export class Finger {
  #at: Point = { x: 0, y: 0 };

  private constructor(
    private readonly page: Page,
    private readonly session: CDPSession,
  ) {}

  static async on(page: Page): Promise<Finger> {
    return new Finger(page, await page.context().newCDPSession(page));
  }

  /** Rests on a card until it lifts. */
  async hold(card: Locator): Promise<void> {
    this.#at = await pointOn(card);
    await this.#send('touchStart', [this.#at]);
    await expect(heldCard(this.page)).toBeVisible();
  }

  async moveTo(to: Point): Promise<void> {
    for (const point of steps(this.#at, to)) await this.#send('touchMove', [point]);
    this.#at = to;
  }

  async release(how: 'touchEnd' | 'touchCancel' = 'touchEnd'): Promise<void> {
    await this.#send(how, []);
    await expect(heldCard(this.page)).toHaveCount(0);
  }

  /**
   * Its first move is sent with the touch itself, or a busy machine would make a hold of it. The
   * finger rests before it leaves: there, a fling's first frame can be long enough to pass a day.
   */
  async swipe(from: Point, to: Point): Promise<void> {
    const [first = to, ...rest] = steps(from, to);
    let seconds = Date.now() / 1000;
    const send = (type: Touch, points: Point[]) => this.#send(type, points, (seconds += 0.025));
    await Promise.all([send('touchStart', [from]), send('touchMove', [first])]);
    for (const point of rest) await send('touchMove', [point]);
    seconds += 0.2;
    await send('touchEnd', []);
  }

  #send(type: Touch, touchPoints: Point[], timestamp?: number) {
    return this.session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }
}

function steps(from: Point, to: Point): Point[] {
  return [1, 2, 3, 4, 5, 6].map((step) => ({
    x: from.x + ((to.x - from.x) * step) / 6,
    y: from.y + ((to.y - from.y) * step) / 6,
  }));
}

/** A key as any layout reports it. `modifiers` adds 1 for Alt, 2 for Ctrl and 8 for Shift. */
export async function pressRaw(
  page: Page,
  key: { key: string; code: string; modifiers?: number; windowsVirtualKeyCode?: number },
): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...key });
  await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
  await session.detach();
}

/** Shows `text` as an input method's unconfirmed composition. `keyboard.insertText` confirms it. */
export async function compose(page: Page, text: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const caret = { selectionStart: text.length, selectionEnd: text.length };
  await session.send('Input.imeSetComposition', { text, ...caret });
}

/** The Enter that confirms a composition. Safari sends it after the composition has ended. */
export function pressConfirmingEnter(page: Page): Promise<void> {
  return pressRaw(page, { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229 });
}
