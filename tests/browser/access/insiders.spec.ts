// People who were on the team, are on it, or got to an address before its owner.

import { randomUUID } from 'node:crypto';
import { expect, followLink, open } from '../support';
import { askForLink, cookieFor, post, setPassword } from './auth';
import { newAddress, test } from './guests';
import { register } from './intruders';
import { drain, listen } from './try-realtime';

/** A call that failed for any other reason would have tested nothing. */
async function expectDenied(...calls: PromiseLike<{ error: unknown }>[]): Promise<void> {
  for (const call of calls) expect((await call).error).toMatchObject({ code: '42501' });
}

test.use({ serviceWorkers: 'allow' });

test('a stranger who registered a listed address first gets nothing once its owner confirms', async ({
  tack,
  page,
}) => {
  const stranger = { email: newAddress(), password: 'the password of a stranger' };
  await register(tack, stranger.email, stranger.password);
  await tack.admin.rpc('add_member', { email: stranger.email }).throwOnError();
  const { auth } = await tack.client();
  const tryPassword = async () => (await auth.signInWithPassword(stranger)).error?.code;
  expect(await tryPassword(), 'the password is right so far').toBe('email_not_confirmed');

  await page.goto('/sign-up');
  await askForLink(page, stranger.email);
  await followLink(page, (await tack.mailTo(stranger.email)).link);
  await expect(page.getByRole('heading', { name: 'Welcome to the board' })).toBeVisible();

  expect(await tryPassword()).toBe('invalid_credentials');
  expect((await post(tack, '/sign-in', stranger)).headers.getSetCookie()).toEqual([]);
});

test("a member cannot forge another's authorship or history, or change another's profile", async ({
  tack,
  adaAccount: ada,
  week,
}) => {
  const { id, email, client } = await tack.enrol('Mallory', newAddress());
  const adasRow = () => tack.admin.from('members').select().eq('id', ada.id).throwOnError();
  const before = (await adasRow()).data;
  const asAda = Object.fromEntries(
    ['id', 'member', 'member_id', 'memberId', 'changed_by', 'changedBy', 'actor'].map((name) => [
      name,
      ada.id,
    ]),
  );

  const cardId = randomUUID();
  const card = { kind: 'addCard', cardId, day: week.monday, position: 'a0', title: 'Ada resigns' };
  const change = { ...asAda, ...card, id: randomUUID(), at: '2001-01-01T00:00:00Z' };
  await client.rpc('apply_changes', { changes: [change] }).throwOnError();
  await expectDenied(
    client.from('cards').update({ changed_by: ada.id }).eq('id', cardId),
    client.from('card_events').update({ member_id: ada.id }).eq('card_id', cardId),
    client.from('card_events').insert({ card_id: cardId, member_id: ada.id, kind: 'deleted' }),
    client.from('card_events').delete().eq('card_id', cardId),
  );

  const saved = await tack.admin.from('cards').select('changed_by').eq('id', cardId);
  const history = await tack.admin
    .from('card_events')
    .select('member_id, kind, at')
    .eq('card_id', cardId);
  expect(saved.data).toEqual([{ changed_by: id }]);
  expect(history.data).toEqual([
    { member_id: id, kind: 'added', at: expect.not.stringMatching(/^2001/) },
  ]);

  const cookie = await cookieFor(tack, email);
  for (const path of ['/profile', '/welcome'])
    await post(tack, path, { ...asAda, email: ada.email, name: 'Not Ada' }, { cookie });
  await expectDenied(
    client.from('members').update({ name: 'Not Ada' }).eq('id', ada.id),
    client.rpc('set_photo', { member_id: ada.id, photo: 'other.webp' }),
  );
  expect((await adasRow()).data).toEqual(before);
  const renamed = await tack.admin
    .from('members')
    .select('id')
    .eq('name', 'Not Ada')
    .eq('email', email);
  expect(renamed.data, 'the forms changed their sender').toEqual([{ id }]);
});

test('a session alone sets no password: not in Profile, nor on the pages that links lead to', async ({
  tack,
}) => {
  const { email, client } = await tack.enrol('Bo Rowed', newAddress());
  await setPassword(client, 'the password of its owner');
  const cookie = await cookieFor(tack, email);
  const password = 'the password of a borrower';
  for (const path of ['/profile', '/new-password', '/welcome']) {
    const fields = { task: 'password', name: 'Bo Rowed', current: 'a guess', password };
    expect((await post(tack, path, fields, { cookie })).status, path).toBe(400);
  }
  expect((await client.auth.signInWithPassword({ email, password })).error?.status).toBe(400);
});

test('a removal reaches an open tab and an open socket: the private page, no more events, no writes', async ({
  adaAccount: ada,
  newMember,
  week,
  seed,
  checkScreen,
}) => {
  const cardId = randomUUID();
  await seed([{ id: cardId, title: 'Before the removal', day: week.days[0] }]);
  const leaver = await newMember('Lee Leaver');
  await open(leaver.page, week.path);
  const tables = [{ name: 'cards' }, { name: 'members' }];
  const [kept, control] = await Promise.all([
    listen(leaver.client, 'changes', { isPrivate: true, tables }),
    listen(ada.client, 'changes', { isPrivate: true, tables }),
  ]);
  expect(kept.joined).toBe(true);

  await ada.client.rpc('remove_member', { member_id: leaver.id }).throwOnError();
  await seed([{ title: 'After the removal', day: week.days[0] }]);
  await expect.poll(() => JSON.stringify(control.heard)).toContain('After the removal');
  await drain(await listen(leaver.client, 'any', { isPrivate: false }));
  expect(kept.heard, 'only the hint to ask again').toEqual([{ id: expect.any(String) }]);
  await ada.client.removeAllChannels();

  const changes = [{ id: randomUUID(), kind: 'deleteCard', cardId }];
  expect((await leaver.client.rpc('apply_changes', { changes })).data).toBeNull();
  const card = await ada.client.from('cards').select('deleted_at').eq('id', cardId);
  expect(card.data).toEqual([{ deleted_at: null }]);

  await expect(
    leaver.page.getByRole('heading', { name: 'This board is private to the Fieldnote team' }),
  ).toBeVisible();
  await expect(leaver.page.getByText('A teammate can invite you')).toBeVisible();
  expect(await leaver.page.content()).not.toContain('the removal');
  await expect(leaver.page.getByText(`signed in as ${leaver.email}`)).toBeVisible();
  await checkScreen(leaver.page);
  await leaver.page.getByRole('button', { name: 'Sign out' }).click();
  await expect(leaver.page).toHaveURL(`/sign-in?next=${encodeURIComponent(week.path)}`);
});
