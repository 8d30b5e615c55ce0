import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type Server } from 'node:http';
import { connect, type AddressInfo, type Socket } from 'node:net';

/** A reply to give in place of the real one. */
type Interception = { status?: number; json: unknown } | undefined;

/** A reverse proxy on loopback, WebSockets included, that a test can repoint, cut or make lie. */
export class Proxy {
  /** The port that a request goes on to. With none, every connection is dropped. */
  target: ((request: IncomingMessage) => number) | undefined;
  intercept: (request: IncomingMessage) => Interception = () => undefined;
  #sockets = new Set<Socket>();

  private constructor(readonly server: Server) {
    server.on('connection', (socket: Socket) => {
      if (!this.target) socket.destroy();
      this.#sockets.add(socket);
      socket.on('close', () => this.#sockets.delete(socket));
    });
    server.on('request', (incoming, outgoing) => {
      const reply = this.intercept(incoming);
      if (reply) {
        outgoing.writeHead(reply.status ?? 200, { 'content-type': 'application/json' });
        return outgoing.end(JSON.stringify(reply.json));
      }
      if (!this.target) return outgoing.destroy();
      const { method, url: path } = incoming;
      const port = this.target(incoming);
      const headers = forwarded(incoming, port);
      const onward = request({ host: '127.0.0.1', port, method, path, headers, agent: false });
      onward.on('response', (response) => {
        response.pipe(outgoing.writeHead(response.statusCode ?? 502, response.headers));
      });
      incoming.pipe(onward.on('error', () => outgoing.destroy()));
    });
    server.on('upgrade', (incoming, socket) => {
      if (!this.target) return socket.destroy();
      const port = this.target(incoming);
      const onward = connect(port, '127.0.0.1');
      const headers = Object.entries(forwarded(incoming, port)).map((pair) => pair.join(': '));
      onward.write([`GET ${incoming.url} HTTP/1.1`, ...headers, '', ''].join('\r\n'));
      onward.on('error', () => {}).on('close', () => socket.destroy());
      socket.on('error', () => {}).on('close', () => onward.destroy());
      socket.pipe(onward).pipe(socket);
    });
  }

  static async start(behind?: { port: number }, server: Server = createServer()): Promise<Proxy> {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const proxy = new Proxy(server);
    if (behind) proxy.target = () => behind.port;
    return proxy;
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  get origin(): string {
    return `http://localhost:${this.port}`;
  }

  /** The embedded stack of the Tack behind it. */
  get supabaseUrl(): string {
    return `http://127.0.0.1:${this.port}/supabase`;
  }

  /** Drops every open connection, and new ones until there is a target again. */
  cut(): void {
    this.target = undefined;
    for (const socket of this.#sockets) socket.destroy();
  }

  close(): void {
    this.cut();
    this.server.close();
  }
}

/** As nginx does unless told otherwise, it replaces Host and says nothing of the protocol. */
function forwarded({ headers }: IncomingMessage, port: number): IncomingMessage['headers'] {
  return { ...headers, host: `127.0.0.1:${port}` };
}
