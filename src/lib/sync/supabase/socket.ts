import { addressOf, type Credentials } from '../credentials';

/**
 * Realtime's socket, opened before realtime-js has arrived. Its handshake takes up to three round
 * trips, which then pass while the page hydrates.
 */
export class EarlySocket {
  #socket: WebSocket | undefined;

  /** For realtime-js. Its first socket is the early one, unless that has failed meanwhile. */
  readonly transport = new Proxy(WebSocket, {
    construct: (_, [address]: [string]) => this.#take(address) ?? new WebSocket(address),
  });

  constructor(credentials: Credentials) {
    const query = new URLSearchParams({ apikey: credentials.publishableKey, vsn: '2.0.0' });
    try {
      this.#socket = new WebSocket(`${addressOf('realtime', credentials)}/websocket?${query}`);
    } catch {
      // The browser forbids the address. The feed will meet the same refusal, and report it.
    }
  }

  /** Closes the socket, if realtime-js has not taken it. */
  close(): void {
    this.#socket?.close();
  }

  #take(address: string): WebSocket | undefined {
    const socket = this.#socket;
    this.#socket = undefined;
    if (socket?.url !== address || socket.readyState > WebSocket.OPEN) return void socket?.close();
    // Its new owner waits to hear that it has opened.
    const isOpen = socket.readyState === WebSocket.OPEN;
    if (isOpen) queueMicrotask(() => socket.dispatchEvent(new Event('open')));
    return socket;
  }
}
