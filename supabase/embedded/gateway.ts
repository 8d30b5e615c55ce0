import compression from 'compression';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Auth } from './auth';
import { isShallowQuery } from './call-stack';
import type { Disk } from './disk';
import { logFailure } from './safe-log';
import type { Keys } from './keys';
import type { Lite } from './lite';
import type { Queue } from './queue';

export const PREFIX = '/supabase';

const LARGEST_BODY_BYTES = 16 * 1024 * 1024;

/** Only for browsers: every other caller is Tack's own server, on the same machine. */
const compress = compression({
  filter: (request, response) =>
    /^Mozilla\//.test(request.headers['user-agent'] ?? '') && compression.filter(request, response),
});

/** Everything else that Lite serves (sign-up, one-time codes, Studio, `/_system`) stays closed. */
const ROUTES = [
  /^POST \/auth\/v1\/(token|verify|logout|admin\/generate_link)$/,
  /^GET \/auth\/v1\/(user|settings|health|\.well-known\/jwks\.json)$/,
  /^PUT \/auth\/v1\/user$/,
  /^(GET|HEAD|POST|PATCH|DELETE) \/rest\/v1\/(rpc\/)?\w+$/,
  /^GET \/storage\/v1\/bucket(\/[\w-]+)?$/,
  /^(GET|HEAD|POST|PUT|DELETE) \/storage\/v1\/object\/(?!(sign|upload|copy|move)\b)[\w-]+(\/|$)/,
];

/** These replies share the app's origin, so none may be cached, sniffed or run as a page. */
const GUARD_HEADERS = {
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
  'content-security-policy': "default-src 'none'; sandbox",
};

/** The part of a request's address that follows the prefix, or null when it is not under it. */
export function underPrefix(request: IncomingMessage): URL | null {
  const target = request.url ?? '';
  if (!target.startsWith(`${PREFIX}/`)) return null;
  return new URL(`http://localhost${target.slice(PREFIX.length)}`);
}

export class Gateway {
  #lite: Lite;
  #auth: Auth;
  #queue: Queue;
  #disk: Disk;

  constructor(lite: Lite, queue: Queue, keys: Keys, disk: Disk) {
    this.#lite = lite;
    this.#auth = new Auth(lite, keys);
    this.#queue = queue;
    this.#disk = disk;
  }

  handle(incoming: IncomingMessage, outgoing: ServerResponse): boolean {
    const url = underPrefix(incoming);
    if (!url) return false;
    if (url.pathname.startsWith('/rest/') && allowOtherOrigins(incoming, outgoing)) return true;
    compress(incoming as never, outgoing as never, () => undefined);
    this.#answer(incoming, url)
      .catch((error) => {
        if (incoming.complete) logFailure('gateway', error);
        return refusal(500, 'The request failed');
      })
      .then((response) => send(response, outgoing))
      .catch(() => outgoing.destroy());
    return true;
  }

  async #answer(incoming: IncomingMessage, url: URL): Promise<Response> {
    const { method = 'GET' } = incoming;
    if (!ROUTES.some((route) => route.test(`${method} ${url.pathname}`))) {
      return refusal(404, 'No such route');
    }
    if (!isShallowQuery(url.searchParams)) return refusal(400, 'The query is too complex');
    if (touchesEveryRow(method, url))
      return refusal(400, 'An UPDATE or DELETE needs a WHERE clause');
    // Read before queueing, or one slow upload would hold up everybody.
    const body = await readBody(incoming);
    if (!body) return refusal(413, 'The request is too large');
    const request = new Request(url, {
      method,
      headers: forwardedHeaders(incoming),
      body: method === 'GET' || method === 'HEAD' || body.length === 0 ? null : body,
    });

    return this.#queue.run(() => {
      if (this.#lite.db.closed) return refusal(503, 'Stopping');
      return this.#disk.guard(this.#lite.db, () =>
        url.pathname.startsWith('/auth/')
          ? this.#auth.fetch(request, incoming.socket.remoteAddress ?? '')
          : this.#lite.fetch(request),
      );
    });
  }
}

/**
 * Like the real Data API, this one answers pages of any origin, such as a separate app server's.
 * It knows a caller by token, never by cookie. Returns true once it has answered a preflight.
 */
function allowOtherOrigins(
  { method, headers }: IncomingMessage,
  outgoing: ServerResponse,
): boolean {
  outgoing.setHeader('access-control-allow-origin', '*');
  if (method !== 'OPTIONS') return false;
  outgoing.writeHead(204, {
    'access-control-allow-methods': 'GET, HEAD, POST, PATCH, DELETE',
    'access-control-allow-headers': headers['access-control-request-headers'] ?? '',
    'access-control-max-age': '3600',
  });
  outgoing.end();
  return true;
}

/** The real Data API loads `safeupdate`, which refuses this. */
function touchesEveryRow(method: string, { pathname, searchParams }: URL): boolean {
  const isFiltered = [...searchParams.keys()].some(
    (name) => !/^(select|columns|order)$/.test(name),
  );
  return /^(PATCH|DELETE) \/rest\//.test(`${method} ${pathname}`) && !isFiltered;
}

function refusal(status: number, message: string): Response {
  return Response.json({ message }, { status });
}

async function readBody(incoming: IncomingMessage): Promise<Buffer<ArrayBuffer> | null> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of incoming as AsyncIterable<Buffer>) {
    size += chunk.length;
    // The rest is read and dropped: a client that is cut off mid-upload never sees the reply.
    if (size <= LARGEST_BODY_BYTES) chunks.push(chunk);
  }
  return size <= LARGEST_BODY_BYTES ? Buffer.concat(chunks) : null;
}

function forwardedHeaders(incoming: IncomingMessage): Headers {
  const headers = new Headers();
  for (const [name, value] of Object.entries(incoming.headers)) {
    // Tack's session cookie comes along only because the origin is shared.
    if (name !== 'cookie' && typeof value === 'string') headers.set(name, value);
  }
  return headers;
}

async function send(response: Response, outgoing: ServerResponse): Promise<void> {
  const headers: Record<string, string> = Object.fromEntries(response.headers);
  const body = Buffer.from(await response.arrayBuffer());
  if (body.length > 0) headers['content-length'] = String(body.length);
  outgoing.writeHead(response.status, { ...headers, ...GUARD_HEADERS }).end(body);
}
