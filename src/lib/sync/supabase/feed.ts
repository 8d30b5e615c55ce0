import type { RealtimeChannel, RealtimeClient } from '@supabase/realtime-js';
import { keepHeartbeat } from './heartbeat';
import { join } from './join';
import { toCard } from '../rows';
import type { Session } from './session';
import { CARD_CHANGES, HEARD_WRITES, MEMBER_CHANGES } from './subscription';
import type { Listener } from '../transport';

const REJOIN_MS = [250, 1_000, 2_000, 4_000];
/** How long a join may stay unanswered before it is given up and made again. */
const JOIN_MS = 10_000;
const SOCKET_POLL_MS = 100;

/** Realtime's stream of row changes, kept open through lost sockets and closed channels. */
export class Feed {
  readonly #realtime: RealtimeClient;
  readonly #session: Session;
  readonly #listener: Listener;
  readonly #stopHeartbeat: () => void;
  #channel: RealtimeChannel | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #state: 'joining' | 'flowing' | 'down' | 'closed' = 'down';
  #failures = 0;
  /** Counts joins, so that one that has been given up goes no further. */
  #attempt = 0;

  constructor(realtime: RealtimeClient, session: Session, listener: Listener) {
    this.#realtime = realtime;
    this.#session = session;
    this.#listener = listener;
    this.#stopHeartbeat = keepHeartbeat(realtime);
    void this.#join();
  }

  /** Skips the wait before the next attempt. */
  hurry(): void {
    const isWaiting = this.#state === 'joining' && !this.#hasSocket();
    if (this.#state === 'down' || isWaiting) void this.#join();
  }

  /** Counts the stream as lost, and joins again shortly. */
  drop(): void {
    if (this.#state === 'closed' || this.#state === 'down') return;
    this.#state = 'down';
    this.#attempt++;
    this.#listener.stopped();
    this.#after(REJOIN_MS[Math.min(this.#failures++, REJOIN_MS.length - 1)], () => this.hurry());
  }

  close(): void {
    this.#state = 'closed';
    this.#attempt++;
    clearTimeout(this.#timer);
    this.#stopHeartbeat();
    void this.#leave();
  }

  /** A channel that the server has closed never rejoins by itself, so each attempt makes a new one. */
  async #join(): Promise<void> {
    const realtime = this.#realtime;
    const attempt = ++this.#attempt;
    const isCurrent = (): boolean => attempt === this.#attempt;
    const drop = (): void => void (isCurrent() && this.drop());
    this.#state = 'joining';
    this.#after(JOIN_MS, () => {
      // A socket that opens into a dead network can hang for minutes.
      if (realtime.isConnecting()) void realtime.disconnect();
      drop();
    });

    try {
      await this.#leave();
      if (this.#failures > 0) await this.#awaitSocket(isCurrent);
      if (!isCurrent()) return;
      // The token comes last, since it may expire during the wait for a socket.
      await this.#session.token();
      await realtime.setAuth();
    } catch {
      drop();
    }
    if (!isCurrent()) return;

    this.#channel = this.#realtime
      .channel('changes', { config: { private: true } })
      .on('postgres_changes', CARD_CHANGES, (event) => {
        // A row too large for Realtime arrives cut short, with errors. A delete carries no row.
        if (event.errors?.length || event.eventType === 'DELETE') return this.#listener.outdated();
        this.#listener.card(toCard(event.new));
        if (event.new.nth_write === HEARD_WRITES) this.#listener.outdated();
      })
      .on('postgres_changes', MEMBER_CHANGES, () => this.#listener.outdated())
      // The database's hint to ask it again, which reaches even those whom it now sends no rows.
      .on('broadcast', { event: 'check' }, () => this.#listener.outdated())
      // Changes flow from this message on, which comes some time after the join is accepted.
      .on('system', {}, ({ extension, status }: { extension?: string; status?: string }) => {
        if (status === 'error') drop();
        else if (extension === 'postgres_changes' && isCurrent()) this.#flow();
      });
    join(this.#channel, (status) => {
      if (status === 'SUBSCRIBED' || !isCurrent()) return;
      // A refusal over a working socket is most often of the token.
      if (realtime.isConnected()) this.#session.expire();
      drop();
    });
  }

  #hasSocket(): boolean {
    return this.#realtime.isConnected() || this.#realtime.isConnecting();
  }

  /** Joins made without a socket would pile up in the client, and all go out on its return. */
  async #awaitSocket(isCurrent: () => boolean): Promise<void> {
    const realtime = this.#realtime;
    if (!this.#hasSocket()) {
      await realtime.disconnect();
      if (isCurrent()) realtime.connect();
    }
    while (isCurrent() && !realtime.isConnected()) {
      await new Promise((resolve) => setTimeout(resolve, SOCKET_POLL_MS));
    }
  }

  #flow(): void {
    // Each new token restarts the stream, which may lose an event but is no cause for alarm.
    if (this.#state === 'flowing') return this.#listener.outdated();
    clearTimeout(this.#timer);
    this.#state = 'flowing';
    this.#failures = 0;
    this.#listener.flowing();
  }

  async #leave(): Promise<void> {
    const channel = this.#channel;
    this.#channel = undefined;
    if (channel) await this.#realtime.removeChannel(channel);
  }

  #after(ms: number | undefined, run: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(run, ms);
  }
}
