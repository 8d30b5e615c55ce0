import { randomUUID } from 'node:crypto';
import { logFailure } from '../safe-log';
import type { Binding } from './bindings';
import type { Feed, Subscriber } from './feed';
import type { Fields, Frame } from './frames';
import { encode, encodePush, encodeReply, fieldsOf, isFields } from './frames';
import type { Permissions } from './policies';
import type { Quotas } from './quotas';
import { roomOf, type Occupant, type Rooms } from './rooms';
import { expiry, type Claims } from './tokens';

/** The real service says "subscribed" first, and only then starts looking for changes. */
const SUBSCRIBE_GAP_MS = 100;
const PRESENCE_WINDOW_MS = 30_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** What a token is allowed on a topic. It stands until a different token arrives. */
export interface Pass {
  token: string | null;
  claims: Claims;
  permissions: Permissions;
}

interface Surroundings {
  feed: Feed;
  rooms: Rooms;
  quotas: Quotas;
  send(frame: string | Buffer): void;
}

/** One client's place in one topic, from its join until either side closes it. */
export class Channel implements Occupant, Subscriber {
  readonly name: string;
  readonly room: string;
  readonly isPrivate: boolean;
  readonly presenceKey: string;
  readonly hearsItself: boolean;
  readonly bindings: Binding[];
  readonly join: Frame;
  pass: Pass;
  isOpen = true;

  #around: Surroundings;
  #config: Fields;
  #expiryTimer?: NodeJS.Timeout;
  #gapTimer?: NodeJS.Timeout;
  #presenceWindow = { ends: 0, calls: 0 };

  constructor(join: Frame, pass: Pass, around: Surroundings) {
    const config = (this.#config = fieldsOf(join.payload.config));
    const { key } = fieldsOf(config.presence);
    const wanted: unknown[] = Array.isArray(config.postgres_changes) ? config.postgres_changes : [];
    this.join = join;
    this.pass = pass;
    this.name = join.topic.replace(/^realtime:/, '');
    this.isPrivate = config.private === true;
    this.room = roomOf(this.name, this.isPrivate);
    this.presenceKey = typeof key === 'string' && key ? key : randomUUID();
    this.hearsItself = fieldsOf(config.broadcast).self === true;
    this.bindings = wanted.map((binding, at) => ({ ...fieldsOf(binding), id: at + 1 }));
    this.#around = around;
  }

  get claims(): Claims {
    return this.pass.claims;
  }

  get permissions(): Permissions {
    return this.pass.permissions;
  }

  open(): void {
    this.send(encodeReply(this.join, 'ok', { postgres_changes: this.bindings }));
    this.#around.rooms.enter(this);
    this.renew(this.pass);
    if (fieldsOf(this.#config.presence).enabled === true) this.#around.rooms.sendPresence(this);
  }

  renew(pass: Pass): void {
    if (!this.isOpen) return;
    this.pass = pass;
    clearTimeout(this.#expiryTimer);
    clearTimeout(this.#gapTimer);
    const { exp } = pass.claims;
    if (exp !== undefined) {
      const left = Math.min(exp * 1000 - Date.now(), LONGEST_TIMER_MS);
      this.#expiryTimer = setTimeout(() => this.shutDown(expiry(exp)), left);
    }
    if (this.bindings.length === 0) return;
    this.#gapTimer = setTimeout(() => {
      this.#subscribe().catch((error) => logFailure('realtime', error));
    }, SUBSCRIBE_GAP_MS);
  }

  broadcast(frame: Frame): void {
    // A sender with no permission is told nothing, even one that asked for an acknowledgement.
    if (!this.permissions.broadcast.write) return;
    const delivery = frame.delivery ?? encodePush(frame.topic, 'broadcast', frame.payload);
    const fits = Buffer.byteLength(delivery) <= this.#around.quotas.payloadBytes;
    if (fits) this.#around.rooms.broadcast(this, delivery);
    if (fieldsOf(this.#config.broadcast).ack !== true) return;
    this.send(encodeReply(frame, fits ? 'ok' : 'error'));
  }

  presence(frame: Frame): void {
    const { rooms, quotas } = this.#around;
    const { event, payload: state = {} } = frame.payload;
    if (performance.now() > this.#presenceWindow.ends) {
      this.#presenceWindow = { ends: performance.now() + PRESENCE_WINDOW_MS, calls: 0 };
    }
    if (++this.#presenceWindow.calls > quotas.presenceCalls) {
      return this.shutDown('Client presence rate limit exceeded');
    }
    if (Buffer.byteLength(JSON.stringify(state)) > quotas.payloadBytes) {
      return this.shutDown('Track message size exceeded');
    }

    if (event === 'untrack') rooms.untrack(this);
    else if (event === 'track' && isFields(state) && this.permissions.presence.write) {
      rooms.track(this, state);
    } else return this.send(encodeReply(frame, 'error'));
    this.send(encodeReply(frame, 'ok'));
  }

  send(frame: string | Buffer): void {
    if (this.isOpen) this.#around.send(frame);
  }

  push(event: string, payload: Fields): void {
    this.send(encodePush(this.join.topic, event, payload));
  }

  /** Closes with a reason. The client treats this as final, and does not rejoin by itself. */
  shutDown(message: string): void {
    this.#report('system', 'error', message);
    this.close();
  }

  close(): void {
    this.send(encode({ ...this.join, ref: this.join.joinRef, event: 'phx_close', payload: {} }));
    this.isOpen = false;
    clearTimeout(this.#expiryTimer);
    clearTimeout(this.#gapTimer);
    this.#around.feed.unsubscribe(this);
    this.#around.rooms.leave(this);
  }

  async #subscribe(): Promise<void> {
    const refusal = await this.#around.feed.subscribe(this);
    this.#report(
      'postgres_changes',
      refusal ? 'error' : 'ok',
      refusal ?? 'Subscribed to PostgreSQL',
    );
  }

  #report(extension: string, status: 'ok' | 'error', message: string): void {
    this.push('system', { extension, status, message, channel: this.name });
  }
}
