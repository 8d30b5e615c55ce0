import { expect } from '@playwright/test';
import type { Driver, Point } from './driver';

/** Something on the page: what a selector matches, by its accessible name if one is given. */
export interface Target {
  selector: string;
  name?: string;
  within?: Target;
}

export const button = (name: string, within?: Target): Target => ({
  selector: 'button, a, [role="button"]',
  name,
  within,
});
export const field = (name: string): Target => ({ selector: 'input, textarea', name });
export const menuItem = (name: string): Target => ({ selector: '[role^="menuitem"]', name });
export const column = (day: string): Target => ({ selector: `[data-day="${day}"]` });
export const card = (name: string): Target => ({ selector: '[data-card]', name });

const POLLING = { intervals: [50, 100, 200] };

/** Runs in the page. */
function find({ selector, name, within }: Target): Element | undefined {
  const textOf = (node: Node): string => {
    if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
    return node.matches('[aria-hidden="true"], kbd')
      ? ''
      : [...node.childNodes].map(textOf).join('');
  };
  const nameOf = (element: Element): string =>
    element.getAttribute('aria-label') ??
    textOf((element as HTMLInputElement).labels?.[0] ?? element).trim();
  const scope = within ? find(within) : document;
  return [...(scope?.querySelectorAll(selector) ?? [])].find(
    (element) => element.getClientRects().length > 0 && (!name || nameOf(element) === name),
  );
}

/** Runs in the page. The element's centre, once nothing is on the move. */
function restingCentre(element: Element): Point | null {
  const isMoving = ({ effect, playState }: Animation): boolean =>
    playState === 'running' && Number(effect?.getComputedTiming().endTime) < 500;
  if (document.getAnimations().some(isMoving)) return null;
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** Works a page as a person does, in whichever browser. */
export class Person {
  constructor(readonly driver: Driver) {}

  /** Calls a function in the page. */
  run<Value>(script: () => Value): Promise<Awaited<Value>> {
    return this.driver.evaluate(`(${script})()`) as Promise<Awaited<Value>>;
  }

  /** What `script` says of the target: null if it is not there, or the page is being replaced. */
  read<Value>(target: Target, script: (element: never) => Value): Promise<Value | null> {
    const expression = `((found) => found ? (${script})(found) : null)(${this.#find(target)})`;
    return this.driver.evaluate(expression).catch(() => null) as Promise<Value | null>;
  }

  /** Asserts, in the end, what `script` says of the target. */
  expect<Value>(target: Target, script: (element: never) => Value) {
    const message = JSON.stringify(target);
    return expect.poll(() => this.read(target, script), { ...POLLING, message });
  }

  sees(target: Target): Promise<void> {
    return this.expect(target, () => true).toBe(true);
  }

  async pointOn(target: Target): Promise<Point> {
    let point: Point = { x: 0, y: 0 };
    const look = async (): Promise<boolean> => {
      const centre = await this.read(target, restingCentre);
      if (centre) point = centre;
      return centre !== null;
    };
    await expect.poll(look, { ...POLLING, message: JSON.stringify(target) }).toBe(true);
    return point;
  }

  async hover(target: Target): Promise<void> {
    await this.driver.mouse([await this.pointOn(target)]);
  }

  async click(...targets: Target[]): Promise<void> {
    for (const target of targets)
      await this.driver.mouse([await this.pointOn(target), 'down', 'up']);
  }

  async fill(target: Target, text: string): Promise<void> {
    await this.click(target);
    await this.driver.type(text);
  }

  async drag(held: Target, onto: Target): Promise<void> {
    const [from, to] = [await this.pointOn(held), await this.pointOn(onto)];
    const way = [1, 2, 3, 4].map((step) => ({
      x: Math.round(from.x + ((to.x - from.x) * step) / 4),
      y: Math.round(from.y + ((to.y - from.y) * step) / 4),
    }));
    await this.driver.mouse([from, 'down', ...way, 'up']);
  }

  async upload(target: Target, file: string): Promise<void> {
    await this.sees(target);
    await this.driver.upload(this.#find(target), file);
  }

  #find(target: Target): string {
    return `(${find})(${JSON.stringify(target)})`;
  }
}
