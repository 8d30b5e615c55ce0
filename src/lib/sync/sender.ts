import type { Clock } from './clock';
import type { Outbox } from './outbox';
import { coalesce, freeze, nextBatch, settle, type Entry, type Refused } from './queue';
import type { Outcome } from './rows';
import type { SentChange } from './transport';

/** Typing is saved about three times a second. */
const TYPING_PACE_MS = 350;

interface Courier {
  /** Applies the changes, and takes in the rows that they produced before it resolves. */
  deliver(changes: SentChange[]): Promise<Outcome[]>;
  refused(refused: Refused[]): void;
  failed(error: unknown): void;
  /** Sending works again. */
  recovered(): void;
}

export function toSent({ id, change }: Entry): SentChange {
  return { ...change, id };
}

/** Empties the outbox, one batch at a time. */
export class Sender {
  readonly #outbox: Outbox;
  readonly #clock: Clock;
  readonly #courier: Courier;
  #state: 'idle' | 'sending' | 'stopped' = 'idle';
  #failing = false;
  #isDue = false;
  /** Cancels the pause that follows a batch. Only typing waits for its end. */
  #endPause: (() => void) | undefined;

  constructor(outbox: Outbox, clock: Clock, courier: Courier) {
    this.#outbox = outbox;
    this.#clock = clock;
    this.#courier = courier;
  }

  /** Whether the last attempt got no answer. */
  get isFailing(): boolean {
    return this.#failing;
  }

  /** Tells of a new change. While sending fails, it waits for the next call of `send`. */
  nudge(isTyping: boolean): void {
    const mustWait = this.#failing || (isTyping && (this.#endPause || this.#state !== 'idle'));
    if (!mustWait) this.send();
    else if (!this.#endPause) this.#pause();
  }

  send(): void {
    this.#isDue = true;
    if (this.#state === 'idle') void this.#run();
  }

  stop(): void {
    this.#state = 'stopped';
    this.#endPause?.();
  }

  #pause(): void {
    this.#endPause?.();
    this.#endPause = this.#clock.after(TYPING_PACE_MS, () => {
      this.#endPause = undefined;
      if (this.#outbox.entries.every((entry) => entry.sent)) return;
      // Typing that cannot go yet is folded, so that it is not stored keystroke by keystroke.
      if (this.#failing || this.#state !== 'idle') void this.#outbox.revise(coalesce);
      else this.send();
    });
  }

  async #run(): Promise<void> {
    this.#state = 'sending';
    try {
      while (this.#isDue && this.#state === 'sending') {
        this.#isDue = false;
        await this.#sendBatch();
      }
    } catch (error) {
      this.#failing = true;
      this.#courier.failed(error);
    }
    if (this.#state === 'sending') this.#state = 'idle';
  }

  async #sendBatch(): Promise<void> {
    const batch = nextBatch(await this.#outbox.revise(freeze));
    if (this.#state === 'stopped') return;
    if (batch.length > 0) {
      this.#pause();
      const outcomes = await this.#courier.deliver(batch.map(toSent));
      let refused: Refused[] = [];
      const rest = await this.#outbox.revise((entries) => {
        const settled = settle(entries, outcomes);
        refused = settled.refused;
        return settled.entries;
      });
      if (refused.length > 0) this.#courier.refused(refused);

      // A merged edit goes at once: the longer it waits, the likelier the text moves on again.
      const wasMerged = outcomes.some(({ refusal }) => refusal === 'text_moved_on');
      const isUrgent = ({ sent, change }: Entry): boolean => sent || change.kind !== 'editText';
      const hasMore = this.#outbox.entries.length > 0;
      if (hasMore && (wasMerged || !this.#endPause || rest.some(isUrgent))) this.#isDue = true;
    }
    if (this.#failing) {
      this.#failing = false;
      this.#courier.recovered();
    }
  }
}
