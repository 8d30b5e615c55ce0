/** Sends at once, and then gathers whatever follows within the gap into one message. */
export class Batcher<Item> {
  readonly #gapMs: () => number;
  readonly #send: (items: Item[]) => void;
  readonly #items: Item[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(gapMs: () => number, send: (items: Item[]) => void) {
    this.#gapMs = gapMs;
    this.#send = send;
  }

  add(item: Item): void {
    this.#items.push(item);
    if (!this.#timer) this.flush();
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#items.length === 0) return;
    this.#timer = setTimeout(() => this.flush(), this.#gapMs());
    this.#send(this.#items.splice(0));
  }
}
