import type { Locator, Page } from '@playwright/test';
import type { RealtimeChannel } from '@supabase/supabase-js';
import { randomUUID } from 'node:crypto';
import { dateIn, daysOf, weekOf, weekPath } from '../../src/lib/model/week';
import { expect, followLink, open, test, type Client, type Tack } from './support';
import { addCard, cardNamed, cardsOn, whoIsHere } from './support/board';
import { expectLive } from './support/connection';
import { drag, pointOn } from './support/input';

const STARTING_TITLE = 'Ship offline sync to beta group';
const PASSWORD = 'pinned up together';

test.use({ serviceWorkers: 'allow' });

test('two teammates sign in and plan a week together, and nobody else sees it', async ({
  ownTack,
  visitor,
}) => {
  test.slow();
  const tack = await ownTack();
  const week = weekOf(dateIn('UTC'));
  const [monday = '', , wednesday = '', thursday = ''] = daysOf(week);
  const noor = await visitor({ tack });
  const sam = await visitor({ tack });

  await test.step('a teammate sees Monday to Friday with the 16 starting cards', async () => {
    const [printedLink = ''] = /http\S+\/link\S+/.exec(tack.process.stdout) ?? [];
    await followLink(noor, printedLink);
    await welcome(noor, 'Noor Haddad');

    const headings = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri'].map((day) => new RegExp(`^${day} \\d+$`));
    await expect(noor.locator('[data-day]').getByRole('heading')).toHaveText(headings);
    await expect(noor.locator('[data-card]')).toHaveCount(16);
    for (const day of daysOf(week)) await expect(cardsOn(noor, day).nth(1)).toBeVisible();
    // Cards are in the server's HTML, before any script runs.
    expect((await (await noor.request.get('/')).text()).match(/data-card=/g)).toHaveLength(16);
  });

  await test.step('they add a card, edit it, drag it to Wednesday and reload', async () => {
    await addCard(noor, monday, 'Draft the launch');
    await expect(cardNamed(noor, 'Draft the launch')).toBeVisible();
    await rename(noor, 'Draft the launch', 'Draft the launch post');
    await dropAbove(cardNamed(noor, 'Draft the launch post'), cardsOn(noor, wednesday).first());
    await expect(cardsOn(noor, wednesday).first()).toContainText('Draft the launch post');

    await open(noor);
    await expect(cardsOn(noor, wednesday).first()).toContainText('Draft the launch post');
    await expect(noor.locator('[data-card]')).toHaveCount(17);
  });

  await test.step('a second teammate signs up by mail, and each sees the other work', async () => {
    await sam.goto('/');
    await sam.getByRole('link', { name: 'Sign up' }).click();
    await sam.waitForURL('/sign-up');
    await sam.getByLabel('Email').fill('member.2@example.com');
    await sam.getByRole('button', { name: 'Send link' }).click();
    await followLink(sam, (await tack.mailTo('member.2@example.com')).link);
    await welcome(sam, 'Sam Okoye');
    await expect(cardsOn(sam, wednesday).first()).toContainText('Draft the launch post');

    let reloads = 0;
    for (const page of [noor, sam]) page.on('load', () => reloads++);
    await rename(noor, 'Draft the launch post', 'Publish the launch post');
    await dropAbove(cardNamed(noor, 'Publish the launch post'), cardsOn(noor, thursday).first());
    await expect(cardsOn(sam, thursday).first()).toContainText('Publish the launch post');
    await addCard(sam, monday, 'Book the retro');
    await expect(cardNamed(sam, 'Book the retro')).toBeVisible();
    await expect(cardsOn(noor, monday).filter({ hasText: 'Book the retro' })).toBeVisible();
    expect(reloads).toBe(0);
  });

  await test.step('both see both names', async () => {
    await expect(whoIsHere(noor)).toHaveText([/Sam Okoye(?!.*\(you\))/s, /Noor Haddad\s*\(you\)/]);
    await expect(whoIsHere(sam)).toHaveText([/Noor Haddad(?!.*\(you\))/s, /Sam Okoye\s*\(you\)/]);
  });

  await test.step('a signed-out visitor and an outsider get nothing by page', async () => {
    const page = await visitor({ tack });
    const expectNoTeamData = async (): Promise<void> => {
      for (const path of ['/', weekPath(week), '/team', '/__data.json', '/team/__data.json']) {
        const source = await (await page.request.get(path)).text();
        expect(source).not.toMatch(new RegExp(`${STARTING_TITLE}|Noor|member(\\.2)?@|sb_secret`));
      }
      const invitation = {
        form: { email: 'friend@example.com' },
        headers: { origin: tack.origin },
      };
      await page.request.post('/team?/invite', invitation);
      expect((await tack.admin.rpc('is_listed', invitation.form)).data).toBe(false);
    };

    await page.goto(weekPath(week));
    await expect(page.getByRole('button', { name: 'Sign in', exact: true })).toBeVisible();
    await expectNoTeamData();

    await followLink(page, (await tack.run(['link', 'outsider@example.com'])).stdout.trim());
    await expect(page.getByText('This board is private to the Fieldnote team')).toBeVisible();
    await expectNoTeamData();
  });

  const strangers = [await tack.client(), await tack.client('outsider@example.com')];

  await test.step('nor by the Data API', async () => {
    const before = await savedCards(tack);
    const id = before[0]?.id ?? '';
    for (const client of strangers) {
      for (const table of ['team', 'members', 'cards', 'card_events'] as const) {
        expect((await client.from(table).select()).data ?? []).toEqual([]);
      }
      expect((await client.rpc('load_weeks', { weeks: [week] })).data).toBeNull();
      const changes = [{ id: randomUUID(), kind: 'deleteCard', cardId: id }];
      expect((await client.rpc('apply_changes', { changes })).data).toBeNull();
      await client.from('cards').update({ title: 'Defaced' }).eq('id', id);
      await client.from('cards').delete().eq('id', id);
    }
    expect(await savedCards(tack)).toEqual(before);
  });

  await test.step('nor by socket', async () => {
    const { data: team } = await tack.admin.from('team').select('room').single().throwOnError();
    const overheard: unknown[] = [];
    const tryEach = async (client: Client): Promise<void> => {
      for (const topic of [team.room, 'changes']) {
        const channel = client.channel(topic, { config: { private: true } });
        expect(await join(channel)).toBe('CHANNEL_ERROR');
        await client.removeChannel(channel);
      }
      await listenInPublic(client, overheard);
    };
    await Promise.all(strangers.map(tryEach));

    await addCard(noor, monday, 'For the team only');
    await expect(cardNamed(noor, 'For the team only')).toBeVisible();
    await expect(cardNamed(sam, 'For the team only')).toBeVisible();
    // A reply on the same socket shows that everything sent before it has arrived.
    for (const client of strangers) await join(client.channel('afterwards'));
    expect(JSON.stringify(overheard)).not.toContain('For the team only');
    await Promise.all(strangers.map((client) => client.removeAllChannels()));
  });
});

async function welcome(page: Page, name: string): Promise<void> {
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByRole('button', { name: 'Open the board' }).click();
  await expectLive(page);
}

async function rename(page: Page, from: string, to: string): Promise<void> {
  await cardNamed(page, from).getByText(from).click();
  await page.getByLabel('Card title').fill(to);
  await page.keyboard.press('Enter');
  await expect(cardNamed(page, to)).toBeVisible();
}

async function dropAbove(held: Locator, onto: Locator): Promise<void> {
  await drag(held, await pointOn(onto, 0.1));
}

async function savedCards(tack: Tack): Promise<{ id: string }[]> {
  return (await tack.admin.from('cards').select().order('id').throwOnError()).data;
}

function join(channel: RealtimeChannel): Promise<string> {
  return new Promise((resolve) => channel.subscribe(resolve));
}

/** Asks for every change to cards on a public channel, and waits until the server has answered. */
async function listenInPublic(client: Client, overheard: unknown[]): Promise<void> {
  const cards = { event: '*', schema: 'public', table: 'cards' } as const;
  const channel = client
    .channel('public')
    .on('postgres_changes', cards, (event) => overheard.push(event));
  const answered = new Promise((resolve) => channel.on('system', {}, resolve));
  if ((await join(channel)) === 'SUBSCRIBED') await answered;
}
