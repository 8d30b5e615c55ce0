const QUIET_MS = 1_000;
const LONGEST_WAIT_MS = 5_000;

/**
 * Holds back work that takes long enough to cost a frame. It runs once nobody has asked for a
 * second and the member's hand is free, or five seconds after the first request.
 */
export class IdleTask {
  readonly #work: () => void;
  readonly #isBusy: () => boolean;
  #quiet: ReturnType<typeof setTimeout> | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(work: () => void, isBusy: () => boolean) {
    this.#work = work;
    this.#isBusy = isBusy;
  }

  ask(): void {
    clearTimeout(this.#quiet);
    this.#quiet = setTimeout(() => (this.#isBusy() ? this.ask() : this.flush()), QUIET_MS);
    this.#deadline ??= setTimeout(() => this.flush(), LONGEST_WAIT_MS);
  }

  /** Does the work now, if any is waiting. */
  flush(): void {
    if (this.#deadline === undefined) return;
    this.cancel();
    this.#work();
  }

  cancel(): void {
    clearTimeout(this.#quiet);
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }
}
