import type { Cookies } from '@sveltejs/kit';
import { UnsecuredJWT } from 'jose';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cookieName, Session } from './session';
import type { AppSettings } from './settings';

const settings: AppSettings = {
  origin: 'http://localhost:3000',
  supabase: {
    url: 'http://supabase.invalid',
    browserUrl: '/supabase',
    publishableKey: 'one',
    secretKey: 'secret',
  },
  smtpUrl: '',
  mailFrom: '',
};
const auth = vi.fn<typeof fetch>();

beforeEach(() => {
  vi.stubGlobal('fetch', auth.mockReset());
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  vi.spyOn(console, 'error');
  vi.spyOn(console, 'warn');
});
afterEach(() => {
  expect(console.error, 'the log is one line an event').not.toHaveBeenCalled();
  expect(console.warn, 'the log is one line an event').not.toHaveBeenCalled();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function tokens(secondsLeft: number) {
  const expiresAt = Math.floor(Date.now() / 1000) + secondsLeft;
  const token = new UnsecuredJWT({ sub: 'noor', exp: expiresAt }).encode();
  return {
    access_token: token,
    refresh_token: `for-${secondsLeft}`,
    expires_at: expiresAt,
    expires_in: secondsLeft,
  };
}

function encode(held: object): string {
  return `base64-${Buffer.from(JSON.stringify(held)).toString('base64url')}`;
}

/** `held` is the tokens, a cookie's raw value, or the parts of one. */
async function open(held: object | string | string[], chosen = settings) {
  const name = cookieName(chosen);
  const jar = new Map<string, string>(
    Array.isArray(held)
      ? held.map((part, index) => [`${name}.${index}`, part])
      : [[name, typeof held === 'string' ? held : encode(held)]],
  );
  const set = vi.fn(
    (name: string, value: string) => void (value ? jar.set(name, value) : jar.delete(name)),
  );
  const cookies = {
    getAll: () => [...jar].map(([name, value]) => ({ name, value })),
    set,
    delete: (name: string) => jar.delete(name),
  } as unknown as Cookies;
  return { session: await Session.open(chosen, cookies, '192.0.2.1'), jar, set };
}

test('a fresh token costs no call to Auth', async () => {
  const { session } = await open(tokens(3000));
  expect(session.state).toMatchObject({ status: 'signed-in', userId: 'noor' });
  expect(auth).not.toHaveBeenCalled();
});

test.each([
  ['http://localhost:3000', /^tack-/, false],
  ['https://tack.example', /^__Host-tack-/, true],
])(
  'on %s, an expired token is refreshed once into an HttpOnly cookie',
  async (origin, name, secure) => {
    const fresh = tokens(3600);
    auth.mockResolvedValue(Response.json({ ...fresh, user: { id: 'noor' } }));
    const { session, set } = await open(tokens(-5), { ...settings, origin });

    expect(session.state).toMatchObject({ accessToken: fresh.access_token });
    expect(auth).toHaveBeenCalledOnce();
    expect(new Headers(auth.mock.calls[0]?.[1]?.headers).get('sb-forwarded-for')).toBe('192.0.2.1');
    const attributes = expect.objectContaining({
      httpOnly: true,
      sameSite: 'lax',
      path: '/',
      secure,
    });
    expect(set).toHaveBeenCalledExactlyOnceWith(
      expect.stringMatching(name),
      expect.any(String),
      attributes,
    );
  },
);

test.each([
  ['is down', () => Promise.reject(new TypeError('fetch failed'))],
  [
    'is rate-limited',
    async () => Response.json({ error_code: 'over_request_rate_limit' }, { status: 429 }),
  ],
  [
    'is busy with the same session',
    async () => Response.json({ error_code: 'conflict' }, { status: 409 }),
  ],
  [
    'refuses the API key',
    async () => Response.json({ message: 'Invalid API key' }, { status: 401 }),
  ],
  ['is paused', async () => new Response('Project paused', { status: 540 })],
])('when Auth %s, the cookie is kept and the page does not wait for retries', async (_, reply) => {
  auth.mockImplementation(reply);
  const expired = await open(tokens(-5));
  expect(expired.session.state.status).toBe('unreachable');
  expect(expired.jar.size).toBe(1);
  expect(auth).toHaveBeenCalledOnce();

  expect((await open(tokens(30))).session.state.status, 'a token with time left').toBe('signed-in');
});

test('a refresh token that Auth turns down ends the session', async () => {
  auth.mockResolvedValue(Response.json({ error_code: 'refresh_token_not_found' }, { status: 400 }));
  const { session, jar } = await open(tokens(-5));
  expect([session.state.status, jar.size]).toEqual(['signed-out', 0]);
});

test.each([
  'rubbish',
  'base64-e30',
  'base64-!!',
  'base64-eyJh',
  { ...tokens(3000), access_token: 7 },
])('the damaged cookie %j is dropped', async (held) => {
  const { session, jar } = await open(held);
  expect([session.state.status, jar.size]).toEqual(['signed-out', 0]);
});

test('a session split over several cookies is read whole, and dropped if a part is missing', async () => {
  const value = encode(tokens(3000));
  const [first, second] = [value.slice(0, 40), value.slice(40)];
  expect((await open([first, second])).session.state.status).toBe('signed-in');
  const { session, jar } = await open([first]);
  expect([session.state.status, jar.size]).toEqual(['signed-out', 0]);
});

test('signing out drops the cookie even when Auth is down', async () => {
  auth.mockRejectedValue(new TypeError('fetch failed'));
  const { session, jar } = await open(tokens(3000));
  await session.end();
  expect(String(auth.mock.calls[0]?.[0])).toContain('/logout?scope=local');
  expect(jar.size).toBe(0);
});

test('two Tacks on one host use two cookies', () => {
  const other = { ...settings, supabase: { ...settings.supabase, publishableKey: 'two' } };
  expect(cookieName(other)).not.toBe(cookieName(settings));
});
