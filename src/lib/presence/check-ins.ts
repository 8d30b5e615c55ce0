const CHECK_IN_MS = 5_000;

interface Caller {
  /** Says that this tab is still there, and answers with the visits that have gone silent. */
  checkIn(visitId: string): Promise<string[] | undefined>;
  hasCompany(): boolean;
  silent(visitIds: readonly string[]): void;
}

/** Checks in with the database as a visit begins, and regularly while a teammate is in the room. */
export class CheckIns {
  readonly #caller: Caller;
  #visitId: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isRunning = false;

  constructor(caller: Caller) {
    this.#caller = caller;
  }

  start(visitId: string): void {
    this.#visitId = visitId;
    this.#isRunning = false;
    this.resume();
  }

  /** Call when a teammate arrives. */
  resume(): void {
    if (!this.#isRunning) void this.#run(true);
  }

  stop(): void {
    this.#visitId = undefined;
    clearTimeout(this.#timer);
  }

  async #run(isFirst: boolean): Promise<void> {
    const visitId = this.#visitId;
    clearTimeout(this.#timer);
    this.#isRunning = visitId !== undefined && (isFirst || this.#caller.hasCompany());
    if (!visitId || !this.#isRunning) return;
    const silent = await this.#caller.checkIn(visitId);
    if (visitId !== this.#visitId) return;
    // A tab that was alone until now has not been checking in, and is only just starting again.
    if (silent && !isFirst) this.#caller.silent(silent);
    // A timer set after a reply is not held to one a minute in a hidden tab, as a repeating one is.
    this.#timer = setTimeout(() => void this.#run(false), CHECK_IN_MS);
  }
}
