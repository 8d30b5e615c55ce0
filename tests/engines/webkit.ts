import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { WINDOW, type Driver, type Key, type MouseStep } from './driver';

const PATIENCE_MS = 30_000;

/** WebDriver's codes for the keys that type nothing. */
const CODES: Partial<Record<Key, string>> = {
  Enter: '\uE006',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  End: '\uE010',
  Home: '\uE011',
  ArrowRight: '\uE014',
};

const ENVIRONMENT = {
  LC_ALL: 'en_US.UTF-8',
  TZ: 'UTC',
  // With no graphics card, painting straight to the window is far cheaper than compositing.
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  NO_AT_BRIDGE: '1',
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function pointerAction(step: MouseStep): object {
  if (typeof step !== 'string') return { type: 'pointerMove', duration: 0, ...step };
  return { type: step === 'down' ? 'pointerDown' : 'pointerUp', button: 0 };
}

const keyDown = (value: string): object => ({ type: 'keyDown', value });
const keyUp = (value: string): object => ({ type: 'keyUp', value });

/** WebKitGTK's MiniBrowser on a virtual screen, over classic WebDriver. */
export async function startWebKit(driverPath: string): Promise<Driver> {
  const size = `${WINDOW.width}x${WINDOW.height}x24`;
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', size, '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const server = spawn(driverPath, [`--port=${port}`, '--host=127.0.0.1'], {
    env: { ...process.env, ...ENVIRONMENT, DISPLAY: `:${String(display).trim()}` },
    stdio: 'ignore',
  });
  // The browser ends when its screen does.
  const stop = (): void => [server, screen].forEach((child) => child.kill());
  process.once('exit', stop);

  let base = `http://127.0.0.1:${port}`;
  async function send<Value>(path: string, body?: object, method = 'POST'): Promise<Value> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const reply = await fetch(base + path, { method, signal, body: body && JSON.stringify(body) });
    const { value } = (await reply.json()) as { value: Value };
    if (!reply.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  }
  const act = (source: object): Promise<void> => send('/actions', { actions: [source] });
  const keys = (actions: object[]): Promise<void> => act({ type: 'key', id: 'keys', actions });
  const evaluate = <Value>(expression: string): Promise<Value> =>
    send('/execute/sync', { script: `return ${expression}`, args: [] });

  await expect(() => send('/status', undefined, 'GET')).toPass({ timeout: PATIENCE_MS });
  const { sessionId } = await send<{ sessionId: string }>('/session', { capabilities: {} });
  base += `/session/${sessionId}`;
  await send('/window/rect', { x: 0, y: 0, ...WINDOW });

  return {
    goto: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    evaluate,
    mouse: (steps) => act({ type: 'pointer', id: 'mouse', actions: steps.map(pointerAction) }),
    type: (text, duration = 0) =>
      keys([...text].flatMap((key) => [keyDown(key), keyUp(key), { type: 'pause', duration }])),
    press(...names) {
      const values = names.map((name) => CODES[name] ?? name);
      return keys([...values.map(keyDown), ...values.toReversed().map(keyUp)]);
    },
    async upload(expression, file) {
      const [id] = Object.values(await evaluate<Record<string, string>>(expression));
      await send(`/element/${id}/value`, { text: file });
    },
    async close() {
      await send('', undefined, 'DELETE').finally(stop);
    },
  };
}
