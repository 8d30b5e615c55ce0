import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { DatabaseBroadcast } from './database-broadcasts';
import { encodeDelivery, type Fields } from './frames';
import type { Permissions } from './policies';
import { Meter, type Quotas } from './quotas';

export interface Occupant {
  readonly room: string;
  readonly presenceKey: string;
  readonly permissions: Permissions;
  readonly hearsItself: boolean;
  send(frame: string | Buffer): void;
  push(event: string, payload: Fields): void;
  shutDown(message: string): void;
}

interface Tracked {
  state: Fields;
  meta: Fields;
}

const TOO_MUCH_PRESENCE = 'Too many presence messages per second';

/** A public channel is not in the room of the private one that has its name. */
export function roomOf(topic: string, isPrivate: boolean): string {
  return `${isPrivate ? 'private' : 'public'}:${topic}`;
}

/** Broadcast and Presence among the channels that share a topic. */
export class Rooms {
  #rooms = new Map<string, Set<Occupant>>();
  #tracked = new Map<Occupant, Tracked>();
  #messages: Meter;
  #presence: Meter;
  #payloadBytes: number;

  constructor(quotas: Quotas) {
    this.#messages = new Meter(quotas.messagesPerSecond);
    this.#presence = new Meter(quotas.presenceMessagesPerSecond);
    this.#payloadBytes = quotas.payloadBytes;
  }

  enter(occupant: Occupant): void {
    this.#rooms.set(occupant.room, (this.#rooms.get(occupant.room) ?? new Set()).add(occupant));
  }

  leave(occupant: Occupant): void {
    const room = this.#rooms.get(occupant.room);
    room?.delete(occupant);
    if (room?.size === 0) this.#rooms.delete(occupant.room);
    this.untrack(occupant);
  }

  broadcast(sender: Occupant, frame: string | Buffer): void {
    const others = this.#roommates(sender).filter((one) => one !== sender || sender.hearsItself);
    this.#deliver(others, frame);
  }

  broadcastFromDatabase({ id, topic, event, payload, isPrivate }: DatabaseBroadcast): void {
    if (this.#messages.isOver || Buffer.byteLength(payload) > this.#payloadBytes) return;
    const occupants = [...(this.#rooms.get(roomOf(topic, isPrivate)) ?? [])];
    this.#deliver(occupants, encodeDelivery(`realtime:${topic}`, event, { id }, payload));
  }

  #deliver(occupants: Occupant[], frame: string | Buffer): void {
    const receivers = occupants.filter(({ permissions }) => permissions.broadcast.read);
    this.#messages.add(1 + receivers.length);
    for (const receiver of receivers) receiver.send(frame);
    // It is the receivers that the real service closes, not the sender.
    if (!this.#messages.isOver) return;
    for (const receiver of receivers) receiver.shutDown('Too many messages per second');
  }

  sendPresence(occupant: Occupant): void {
    if (!occupant.permissions.presence.read) return;
    if (this.#presence.isOver) return occupant.shutDown(TOO_MUCH_PRESENCE);
    this.#presence.add(1);
    const state = new Map<string, { metas: Fields[] }>();
    for (const other of this.#roommates(occupant)) {
      const meta = this.#tracked.get(other)?.meta;
      const earlier = state.get(other.presenceKey)?.metas ?? [];
      if (meta) state.set(other.presenceKey, { metas: [...earlier, meta] });
    }
    occupant.push('presence_state', Object.fromEntries(state));
  }

  track(occupant: Occupant, state: Fields): void {
    const before = this.#tracked.get(occupant);
    if (isDeepStrictEqual(before?.state, state)) return;
    if (this.#presence.isOver) return occupant.shutDown(TOO_MUCH_PRESENCE);
    this.#presence.add(1);
    const ref = randomBytes(12).toString('base64url');
    const meta = { ...state, phx_ref: ref, phx_ref_prev: before?.meta.phx_ref };
    this.#tracked.set(occupant, { state, meta });
    this.#announce(occupant, meta, before?.meta);
  }

  untrack(occupant: Occupant): void {
    const before = this.#tracked.get(occupant);
    this.#tracked.delete(occupant);
    if (before) this.#announce(occupant, undefined, before.meta);
  }

  #announce(occupant: Occupant, joined: Fields | undefined, left: Fields | undefined): void {
    const entry = (meta?: Fields): Fields =>
      meta ? { [occupant.presenceKey]: { metas: [meta] } } : {};
    const readers = this.#roommates(occupant).filter((other) => other.permissions.presence.read);
    this.#presence.add(readers.length);
    const diff = { joins: entry(joined), leaves: entry(left) };
    for (const reader of readers) reader.push('presence_diff', diff);
  }

  #roommates(occupant: Occupant): Occupant[] {
    return [...(this.#rooms.get(occupant.room) ?? [])];
  }
}
