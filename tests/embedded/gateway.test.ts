import { once } from 'node:events';
import { request } from 'node:http';
import { inspect } from 'node:util';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { startProject, type Project } from './project';

let project: Project;
beforeAll(async () => void (project = await startProject()));
afterAll(() => project.stop());
afterEach(() => void vi.restoreAllMocks());

function call(route: string, init: RequestInit = {}): Promise<Response> {
  const [method, path] = route.split(' ');
  const headers = { apikey: project.embedded.publishableKey, ...init.headers };
  return fetch(project.url + path, { ...init, method, headers });
}

describe('the queue', () => {
  test('requests that arrive together never share a transaction or a role', async () => {
    // Unqueued, a visitor's refused request would roll back whichever sign-in was under way.
    let isSigningIn = true;
    const visitors = Array.from({ length: 4 }, async () => {
      const visitor = project.client();
      while (isSigningIn) expect((await visitor.from('notes').select()).error?.code).toBe('42501');
    });
    const signIns = Promise.all(Array.from({ length: 12 }, () => project.signIn()));
    const people = await signIns.finally(() => (isSigningIn = false));
    await Promise.all(visitors);

    const answers = await Promise.all(
      people.map(async ({ client }) => {
        const [user, caller, note, visitor] = await Promise.all([
          client.auth.getUser(),
          client.rpc('caller'),
          client.from('notes').insert({ title: 'mine' }).select('owner').single(),
          project.client().from('notes').select(),
        ]);
        return [user.data.user?.id, caller.data, note.data?.owner, visitor.error?.code];
      }),
    );
    expect(answers).toEqual(people.map(({ id }) => [id, id, id, '42501']));
  });

  test('an upload that stalls holds up nobody', async () => {
    const headers = { 'content-length': 100, expect: '100-continue' };
    const stalled = request(`${project.url}/rest/v1/notes`, { method: 'POST', headers });
    await once(stalled, 'continue');
    stalled.write('{');
    expect((await project.admin.rpc('count_to', { n: 1 })).data).toEqual([{ i: 1 }]);
    stalled.on('error', () => undefined).destroy();
  });
});

describe('the gateway', () => {
  test('only the paths that Tack uses are forwarded, whatever the key', async () => {
    const closed = [
      'GET /',
      'GET /_system/config',
      'GET /rest/v1/',
      'GET /rest/v1/%2e%2e/%2e%2e/_system/config',
      'POST /auth/v1/signup',
      'POST /auth/v1/otp',
      'POST /auth/v1/magiclink',
      'POST /auth/v1/recover',
      'GET /auth/v1/verify',
      'GET /auth/v1/admin/users',
      'POST /storage/v1/bucket',
      'POST /storage/v1/object/sign/files/a',
      'POST /storage/v1/object/%73ign/files/a',
      'POST /realtime/v1/api/broadcast',
    ];
    for (const route of closed) {
      const response = await call(route, { headers: { apikey: project.embedded.secretKey } });
      expect([route, await response.json()]).toEqual([route, { message: 'No such route' }]);
    }
    expect((await fetch(`${project.url}-fans`)).status).toBe(418);
    expect(await (await call('GET /auth/v1/settings')).json()).toMatchObject({
      disable_signup: true,
      mailer_autoconfirm: false,
    });
  });

  test('a request needs a key, a grant and an exposed schema', async () => {
    expect((await fetch(`${project.url}/rest/v1/notes`)).status).toBe(401);
    expect((await project.admin.from('drafts').select()).error?.code).toBe('42501');
    for (const schema of ['auth', 'storage', 'relay', 'supabase_migrations']) {
      const { error } = await project.admin.schema(schema).from('users').select();
      expect(error?.code).toBe('PGRST106');
    }
  });

  test('a reply stops at 1,000 rows, and reaches a browser compressed', async () => {
    const { client, token } = await project.signIn();
    const notes = Array.from({ length: 1001 }, (_, n) => ({ title: String(n) }));
    await client.from('notes').insert(notes).throwOnError();
    const headers = { authorization: `Bearer ${token}`, 'user-agent': 'Mozilla/5.0' };
    const response = await call('GET /rest/v1/notes?select=title', { headers });
    expect(response.headers.get('content-encoding')).toBe('gzip');
    expect(await response.json()).toHaveLength(1000);
    expect((await client.rpc('count_to', { n: 1001 })).data).toHaveLength(1000);
  });

  test('an update or a delete with no filter is refused, as by safeupdate', async () => {
    const { client } = await project.signIn();
    await client.from('notes').insert({ title: 'kept' }).throwOnError();
    expect((await client.from('notes').update({ title: 'all' }).select()).status).toBe(400);
    expect((await client.from('notes').delete()).status).toBe(400);
    expect((await client.from('notes').select('title')).data).toEqual([{ title: 'kept' }]);
  });

  test('times come in ISO 8601, as from the real Data API', async () => {
    const { client } = await project.signIn();
    const note = client.from('notes').insert({ due: '2026-12-03 10:47:00.5+01' });
    expect((await note.select('due')).data).toEqual([{ due: '2026-12-03T09:47:00.5+00:00' }]);
  });

  test('a body that is too large or is not JSON is refused', async () => {
    const huge = await call('POST /rest/v1/notes', { body: Buffer.alloc(17 * 1024 * 1024) });
    expect(huge.status).toBe(413);
    expect((await call('POST /auth/v1/token?grant_type=password', { body: '{' })).status).toBe(400);
  });

  test('input that nests too deeply is refused, and the database lives on', async () => {
    const { client } = await project.signIn();
    const deep = '['.repeat(30_000) + ']'.repeat(30_000);
    const asJson = await client.rpc('echo', { value: deep });
    expect(asJson.error?.message).toMatch('nested too deeply');
    const asPattern = await client
      .from('notes')
      .select()
      .filter('title', 'match', '('.repeat(3000));
    expect(asPattern.error?.message).toBe('The query is too complex');

    const asText = { text: `"\\${deep}` };
    expect((await client.rpc('echo', { value: asText })).data).toEqual(asText);
  });

  test('a failed statement is logged by its code, without its text', async () => {
    const { client } = await project.signIn();
    const log = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    const print = vi.spyOn(console, 'error').mockReturnValue();
    await client.from('notes').insert({ id: 'secret plan', title: 'secret plan' });
    console.error('from elsewhere');

    expect(print.mock.calls).toEqual([['from elsewhere']]);
    expect(inspect(log.mock.calls)).toContain('22P02');
    expect(inspect(log.mock.calls)).not.toContain('secret');
  });

  test('files are stored, replaced, read under their policies and removed', async () => {
    const { client } = await project.signIn();
    const files = project.admin.storage.from('files');
    const bytes = Buffer.of(10, 0, 255, 10);
    await files.upload('a/b.webp', Buffer.of(1), { contentType: 'image/webp' });
    await files.upload('a/b.webp', new Blob([bytes], { type: 'image/webp' }), { upsert: true });

    const { data } = await client.storage.from('files').download('a/b.webp');
    expect(data?.type).toBe('image/webp');
    expect(Buffer.from(await new Response(data).arrayBuffer())).toEqual(bytes);
    expect((await project.client().storage.from('files').download('a/b.webp')).data).toBeNull();
    expect((await client.storage.from('files').upload('c', bytes)).error).not.toBeNull();
    await files.remove(['a/b.webp']);
    expect((await files.download('a/b.webp')).data).toBeNull();
  });

  test("Storage's refusals have status 400, and their real code in the body", async () => {
    const icons = project.admin.storage.from('icons');
    const refusals = await Promise.all([
      icons.upload('large', Buffer.alloc(5), { contentType: 'image/webp' }),
      icons.upload('text', Buffer.alloc(1), { contentType: 'text/plain' }),
      icons.download('missing'),
    ]);
    expect(refusals.map(({ error }) => error)).toMatchObject(
      ['413', '415', '404'].map((statusCode) => ({ status: 400, statusCode })),
    );
  });
});

describe('Auth', () => {
  async function link(type: 'magiclink' | 'recovery' | 'invite', email: string) {
    const { data, error } = await project.admin.auth.admin.generateLink({ type, email });
    const { hashed_token: token_hash = '', verification_type = type } = data.properties ?? {};
    const spend = () => project.client().auth.verifyOtp({ token_hash, type: verification_type });
    return { status: error?.status, type: verification_type, spend };
  }

  test('only the secret key gets a link', async () => {
    const { client, email } = await project.signIn();
    for (const { auth } of [client, project.client()]) {
      const { error } = await auth.admin.generateLink({ type: 'magiclink', email });
      expect(error?.status).toBe(403);
    }
  });

  test('a link makes the account, works once, and gives way to a newer one', async () => {
    const email = 'noor@example.com';
    expect((await link('recovery', email)).status).toBe(404);
    expect((await link('magiclink', 'not an address')).status).toBe(400);
    const older = await link('magiclink', 'Noor@Example.com');
    expect(older.type).toBe('signup');
    const newer = await link('invite', email);

    expect((await older.spend()).error).toMatchObject({ status: 403, code: 'otp_expired' });
    const { user } = (await newer.spend()).data;
    expect(user).toMatchObject({ email, email_confirmed_at: expect.any(String) });
    expect((await newer.spend()).error?.code).toBe('otp_expired');
    expect((await link('invite', email)).status).toBe(422);
    expect((await (await link('recovery', email)).spend()).data.user?.id).toBe(user?.id);
  });

  test('a link expires after an hour', async () => {
    const { spend } = await link('magiclink', 'late@example.com');
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3601_000);
    expect((await spend()).error?.code).toBe('otp_expired');
  });

  test("like the real service, it keeps an earlier stranger's password", async () => {
    const stranger = { email: 'taken@example.com', password: 'set by a stranger' };
    await project.admin.auth.admin.generateLink({ type: 'signup', ...stranger });
    const signIn = () => project.client().auth.signInWithPassword(stranger);
    expect((await signIn()).error?.code).toBe('email_not_confirmed');
    await project.signIn(stranger.email);
    expect((await signIn()).error).toBeNull();
  });

  test('a password can be changed, and an address cannot', async () => {
    const { client, email } = await project.signIn();
    expect((await client.auth.updateUser({ email: 'boss@example.com' })).error?.status).toBe(422);
    const password = 'a new password';
    await client.auth.updateUser({ password });
    expect((await client.auth.signInWithPassword({ email, password })).error).toBeNull();
    expect((await client.auth.refreshSession()).data.user?.email).toBe(email);
    expect((await client.auth.signOut({ scope: 'local' })).error).toBeNull();
  });

  test("a new password ends the account's other sessions, and its links", async () => {
    const lost = await project.signIn();
    const { client, email } = await project.signIn(lost.email);
    const { spend } = await link('magiclink', email);
    expect((await client.auth.updateUser({ password: 'a new password' })).error).toBeNull();
    expect((await lost.client.auth.refreshSession()).data.session).toBeNull();
    expect((await spend()).error?.code).toBe('otp_expired');
    expect((await client.auth.refreshSession()).error).toBeNull();
  });

  test('an old refresh token, used again after ten seconds, ends its whole session', async () => {
    const { client } = await project.signIn();
    const refresh = async (refresh_token = ''): Promise<string | undefined> =>
      (await project.client().auth.refreshSession({ refresh_token })).data.session?.refresh_token;
    const first = (await client.auth.getSession()).data.session?.refresh_token;
    const latest = await refresh(await refresh(first));
    expect(latest).toBeDefined();
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 11_000 });
    onTestFinished(() => void vi.useRealTimers());
    expect([await refresh(first), await refresh(latest)]).toEqual([undefined, undefined]);
  });

  test("one client's guessing at one account is stopped after 30 tries", async () => {
    const { auth } = project.client();
    const guess = async (email: string): Promise<number | undefined> =>
      (await auth.signInWithPassword({ email, password: 'a guess' })).error?.status;
    for (let n = 0; n < 30; n++) expect(await guess('guessed@example.com')).toBe(400);
    expect(await guess('Guessed@example.com')).toBe(429);
    expect(await guess('other@example.com')).toBe(400);

    const onBehalf = async (apikey: string): Promise<number> => {
      const headers = { apikey, 'sb-forwarded-for': '203.0.113.9' };
      const body = JSON.stringify({ email: 'guessed@example.com', password: 'a guess' });
      return (await call('POST /auth/v1/token?grant_type=password', { headers, body })).status;
    };
    expect(await onBehalf(project.embedded.publishableKey)).toBe(429);
    expect(await onBehalf(project.embedded.secretKey)).toBe(400);
  });
});
