import type { WebSocket } from 'ws';
import { logFailure } from '../safe-log';
import { Channel, type Pass } from './channel';
import type { Feed } from './feed';
import { decode, encodeReply, fieldsOf, type Frame } from './frames';
import { EVERYTHING, type Permissions } from './policies';
import type { Meter, Quotas } from './quotas';
import type { Rooms } from './rooms';
import { readToken, type Claims, type Role } from './tokens';

const SILENCE_LIMIT_MS = 60_000;
const LARGEST_BACKLOG_BYTES = 16 * 1024 * 1024;
const UNREADABLE_FRAME = 1007;
const REFUSAL_HOLD_MS = 5000;
const TOO_MANY_JOINS = 'ClientJoinRateLimitReached: Too many joins per second';

/** What all connections share. */
export interface Hub {
  feed: Feed;
  rooms: Rooms;
  quotas: Quotas;
  joins: Meter;
  /** The connections that have joined a channel. Only these count towards the quota. */
  joined: Set<Connection>;
  jwtSecret: string;
  askPolicies(topic: string, claims: Claims): Promise<Permissions>;
}

/** One WebSocket: reads its frames in order, and admits it to channels. */
export class Connection {
  #socket: WebSocket;
  #keyRole: Role;
  #hub: Hub;
  #channels = new Map<string, Channel>();
  #reading: Promise<void> = Promise.resolve();
  /** What waits to go out while a join is being refused. */
  #held: (string | Buffer)[] | undefined;

  constructor(socket: WebSocket, keyRole: Role, hub: Hub) {
    this.#socket = socket;
    this.#keyRole = keyRole;
    this.#hub = hub;
  }

  listen(): void {
    const socket = this.#socket;
    const silence = setTimeout(() => socket.terminate(), SILENCE_LIMIT_MS);
    socket.on('message', (data: Buffer, isBinary) => {
      silence.refresh();
      const frame = decode(data, isBinary);
      if (!frame) socket.close(UNREADABLE_FRAME);
      else this.#inTurn(() => this.#receive(frame));
    });
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      clearTimeout(silence);
      this.#inTurn(() => {
        for (const channel of this.#channels.values()) channel.close();
        this.#hub.joined.delete(this);
      });
    });
  }

  #inTurn(step: () => void | Promise<void>): void {
    this.#reading = this.#reading.then(step).catch((error) => {
      if (this.#isOpen) logFailure('realtime', error);
      this.#socket.terminate();
    });
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #send(frame: string | Buffer): void {
    if (this.#socket.bufferedAmount > LARGEST_BACKLOG_BYTES) this.#socket.terminate();
    if (this.#held) this.#held.push(frame);
    else if (this.#isOpen) this.#socket.send(frame);
  }

  /** The real service sleeps before it refuses a join, and the whole socket sleeps with it. */
  async #refuse(join: Frame, reason: string): Promise<void> {
    const held = (this.#held = [encodeReply(join, 'error', { reason })]);
    await new Promise((resolve) => setTimeout(resolve, REFUSAL_HOLD_MS).unref());
    this.#held = undefined;
    for (const frame of held) this.#send(frame);
    if (reason === TOO_MANY_JOINS) this.#socket.close();
  }

  async #receive(frame: Frame): Promise<void> {
    if (frame.topic === 'phoenix') return this.#send(encodeReply(frame, 'ok'));
    if (frame.event === 'phx_join') {
      const reason = this.#isOpen ? await this.#join(frame) : null;
      if (reason) await this.#refuse(frame, reason);
      return;
    }
    const channel = this.#channels.get(frame.topic);
    if (!channel?.isOpen) {
      if (frame.event === 'phx_leave') this.#send(encodeReply(frame, 'ok'));
      else this.#send(encodeReply(frame, 'error', { reason: 'unmatched topic' }));
      return;
    }
    // It was meant for an earlier join of this topic.
    if (frame.joinRef !== null && frame.joinRef !== channel.join.joinRef) return;

    if (frame.event === 'broadcast') channel.broadcast(frame);
    else if (frame.event === 'presence') channel.presence(frame);
    else if (frame.event === 'access_token') await this.#renew(channel, tokenOf(frame));
    else if (frame.event === 'phx_leave') {
      channel.send(encodeReply(frame, 'ok'));
      channel.close();
    }
  }

  /** Returns the reason for a refusal. */
  async #join(frame: Frame): Promise<string | null> {
    const { quotas, joins, joined, feed, rooms } = this.#hub;
    const name = /^realtime:(.+)$/s.exec(frame.topic)?.[1];
    if (!name) return 'TopicNameRequired: You must provide a topic name';

    this.#channels.get(frame.topic)?.close();
    for (const [topic, { isOpen }] of this.#channels) if (!isOpen) this.#channels.delete(topic);
    if (!joined.has(this) && joined.size >= quotas.connections) {
      return 'ConnectionRateLimitReached: Too many connected users';
    }
    if (joins.isOver) return TOO_MANY_JOINS;
    joins.add(1);
    if (this.#channels.size >= quotas.channelsPerConnection) {
      return 'ChannelRateLimitReached: Too many channels';
    }

    const isPrivate = fieldsOf(frame.payload.config).private === true;
    const pass = await this.#admit(name, isPrivate, tokenOf(frame));
    if (typeof pass === 'string') return pass;
    const send = (outgoing: string | Buffer): void => this.#send(outgoing);
    const channel = new Channel(frame, pass, { feed, rooms, quotas, send });
    this.#channels.set(frame.topic, channel);
    joined.add(this);
    channel.open();
    return null;
  }

  async #renew(channel: Channel, token: string | null): Promise<void> {
    if (token === null || token === channel.pass.token) return;
    const pass = await this.#admit(channel.name, channel.isPrivate, token);
    if (typeof pass === 'string') channel.shutDown(pass.replace(/^\w+: /, ''));
    else channel.renew(pass);
  }

  async #admit(name: string, isPrivate: boolean, token: string | null): Promise<Pass | string> {
    const claims = token ? await readToken(token, this.#hub.jwtSecret) : { role: this.#keyRole };
    if (typeof claims === 'string') return claims;
    const permissions = isPrivate ? await this.#hub.askPolicies(name, claims) : EVERYTHING;
    if (permissions.broadcast.read || permissions.presence.read) {
      return { token, claims, permissions };
    }
    return `Unauthorized: You do not have permissions to read from this Channel topic: ${name}`;
  }
}

/** A client with no session sends its API key in place of a token. */
function tokenOf({ payload: { access_token: token } }: Frame): string | null {
  return typeof token === 'string' && token && !token.startsWith('sb_') ? token : null;
}
