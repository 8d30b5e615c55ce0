import type { PGlite } from '@electric-sql/pglite';
import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { underPrefix } from '../gateway';
import { roleOfKey, type Keys } from '../keys';
import type { Queue } from '../queue';
import { Connection, type Hub } from './connection';
import { watchDatabaseBroadcasts } from './database-broadcasts';
import { Feed } from './feed';
import { askPolicies } from './policies';
import { Meter, type Quotas } from './quotas';
import { Rooms } from './rooms';

const LARGEST_FRAME_BYTES = 5_000_000;

interface Relay {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean;
  close(): void;
}

/** Supabase Realtime, as far as supabase-js can tell. */
export async function startRelay(
  db: PGlite,
  queue: Queue,
  keys: Keys,
  quotas: Quotas,
  isPolled: boolean,
): Promise<Relay> {
  const feed = new Feed(db, queue, new Meter(quotas.messagesPerSecond), isPolled);
  const rooms = new Rooms(quotas);
  await queue.run(async () => {
    await feed.start();
    await watchDatabaseBroadcasts(db, queue, (message) => rooms.broadcastFromDatabase(message));
  });
  const hub: Hub = {
    feed,
    quotas,
    rooms,
    joins: new Meter(quotas.joinsPerSecond),
    joined: new Set(),
    jwtSecret: keys.jwtSecret,
    askPolicies: (topic, claims) => queue.run(() => askPolicies(db, topic, claims)),
  };
  const server = new WebSocketServer({ noServer: true, maxPayload: LARGEST_FRAME_BYTES });

  return {
    upgrade(request, socket, head) {
      const url = underPrefix(request);
      if (!url) return false;
      const role = roleOfKey(keys, url.searchParams.get('apikey'));
      if (url.pathname !== '/realtime/v1/websocket') refuse(socket, 404);
      else if (!role) refuse(socket, 401);
      else if (url.searchParams.get('vsn') !== '2.0.0') refuse(socket, 400);
      else {
        server.handleUpgrade(request, socket, head, (ws) => new Connection(ws, role, hub).listen());
      }
      return true;
    },
    close() {
      server.close();
      for (const client of server.clients) client.terminate();
    },
  };
}

function refuse(socket: Duplex, status: number): void {
  socket.on('error', () => socket.destroy());
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`;
  socket.end(head, () => socket.destroy());
}
