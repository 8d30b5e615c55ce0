import type { RealtimeChannel, RealtimeClient } from '@supabase/realtime-js';
import { join } from './join';

/** A channel that stayed open this long was healthy, so the next wait starts short again. */
const HEALTHY_MS = 30_000;

export interface ChannelListener {
  /** Realtime neither says nor checks who sent a broadcast, so the payload may be anything. */
  hear(event: string, payload: unknown): void;
  /** Called at each join. */
  joined?(): void;
  presence?: {
    /** Called at each join, for the entry to track. */
    arrive(): object;
    /** Every entry, this tab's included. None while the channel is down. */
    see(entries: unknown[]): void;
  };
}

/** A private Realtime channel. It stays joined, whatever closes it, until `leave`. */
export interface Channel {
  /** While the channel is down, the message is dropped. */
  send(event: string, payload: object): void;
  leave(): void;
}

/** The wait before joining again. It is spread out, since a limit closes every tab at once. */
function rejoinMs(failures: number): number {
  return Math.min(15_000, 1_000 * 2 ** failures) * (1 + Math.random() / 2);
}

export class SupabaseChannel implements Channel {
  readonly #realtime: RealtimeClient;
  readonly #topic: string;
  readonly #listener: ChannelListener;
  #channel: RealtimeChannel | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #hasLeft = false;

  constructor(realtime: RealtimeClient, topic: string, listener: ChannelListener) {
    this.#realtime = realtime;
    this.#topic = topic;
    this.#listener = listener;
    void this.#join();
  }

  send(event: string, payload: object): void {
    // On a channel that is not joined, the client would post the message over HTTP instead.
    if (this.#channel?.state !== 'joined' || !this.#realtime.isConnected()) return;
    void this.#channel.send({ type: 'broadcast', event, payload });
  }

  leave(): void {
    this.#hasLeft = true;
    this.#drop();
  }

  async #join(): Promise<void> {
    // An expired token is the usual reason for a closed channel, so ask for a current one.
    await this.#realtime.setAuth();
    if (this.#hasLeft) return;

    // No Presence key, so the server makes one for each join. When two entries share a key,
    // realtime-js loses the first one's reference, and it would then never leave.
    const channel = this.#realtime.channel(this.#topic, { config: { private: true } });
    const { presence } = this.#listener;
    this.#channel = channel;
    if (presence) {
      channel.on('presence', { event: 'sync' }, () => {
        if (channel === this.#channel) presence.see(Object.values(channel.presenceState()).flat());
      });
    }
    channel.on('broadcast', { event: '*' }, ({ event, payload }) => {
      if (channel === this.#channel) this.#listener.hear(event, payload);
    });
    join(channel, (status) => {
      if (channel !== this.#channel) return;
      if (status === 'SUBSCRIBED') void this.#enter(channel);
      // The client rejoins a channel that failed, but never one that the server closed.
      else if (status === 'CLOSED') this.#rejoin();
      else presence?.see([]);
    });
  }

  /** Presence is tracked once per join: a sixth call in 30 seconds would close the channel. */
  async #enter(channel: RealtimeChannel): Promise<void> {
    clearTimeout(this.#timer);
    const healthy = setTimeout(() => (this.#failures = 0), HEALTHY_MS);
    this.#timer = healthy;
    this.#listener.joined?.();
    if (!this.#listener.presence) return;
    const outcome = await channel.track(this.#listener.presence.arrive());
    const isLatestJoin = channel === this.#channel && healthy === this.#timer;
    if (outcome !== 'ok' && isLatestJoin) this.#rejoin();
  }

  #rejoin(): void {
    this.#drop();
    this.#timer = setTimeout(() => void this.#join(), rejoinMs(this.#failures++));
  }

  #drop(): void {
    const channel = this.#channel;
    this.#channel = undefined;
    clearTimeout(this.#timer);
    if (channel && channel.state !== 'closed') void this.#realtime.removeChannel(channel);
    this.#listener.presence?.see([]);
  }
}
