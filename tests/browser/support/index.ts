import { test as base, type BrowserContext } from '@playwright/test';
import type { BrowserContextOptions, Page } from '@playwright/test';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Settings } from '../../support/command';
import { disposableProject } from '../../support/disposable';
import { Proxy } from '../../support/proxy';
import { HOSTED_POLLING, Tack } from '../../support/tack';
import { newContext, open, ownAddress, signIn, type Account, type Teammate } from './people';
import { checkScreen } from './screen';
import { seeder, type SeedCard } from './seed';
import { freshWeeks, type TestWeek } from './weeks';

export { expect } from '@playwright/test';
export { Tack, type Client } from '../../support/tack';
export { followLink, open, signIn, type Account, type Teammate } from './people';
export { checkScreen } from './screen';
export { seeder } from './seed';

/** A browser context's options, and the Tack to visit if it is not the worker's. */
type VisitOptions = BrowserContextOptions & { tack?: Tack };
type Regular = Account & { storageState: BrowserContextOptions['storageState'] };

interface WorkerFixtures {
  /** One Tack for all of this worker's tests. Leave its team and its current week as they are. */
  tack: Tack;
  adaAccount: Regular;
  benAccount: Regular;
  nextWeek: () => TestWeek;
}

interface TestFixtures {
  /** Ada Lovelace's page, signed in and blank. Her session is shared: never sign her out. */
  ada: Page;
  /** Ben Okafor's, likewise, but never with a service worker. */
  ben: Page;
  week: TestWeek;
  /** Saves cards as Ada, and returns their ids. */
  seed: (cards: SeedCard[]) => Promise<string[]>;
  /** A signed-out page in a context of its own. */
  visitor: (options?: VisitOptions) => Promise<Page>;
  /** A named, signed-in member who is on the team for this test only. */
  newMember: (name: string, options?: VisitOptions) => Promise<Teammate>;
  /** A Tack for this test only, with the starting data. */
  ownTack: (env?: Settings) => Promise<Tack>;
  /** A proxy that closes with the test. */
  startProxy: typeof Proxy.start;
  /** Runs a small server for this test, and returns its port. */
  serve: (listener: RequestListener) => Promise<number>;
  open: typeof open;
  checkScreen: typeof checkScreen;
}

const START_MS = 120_000;

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its first parameter */
const withTack = base.extend<object, Pick<WorkerFixtures, 'tack' | 'nextWeek'>>({
  tack: [
    async ({}, use) => {
      const local = await Tack.launch(HOSTED_POLLING);
      const project = disposableProject();
      // Against a disposable project, the local Tack is there for its inbox alone.
      const tack = project ? await Tack.launch({ ...local.asProject, ...project }) : local;
      tack.mailbox = local.mailbox;
      await use(tack);
      await Promise.all([tack.dispose(), local.dispose()]);
    },
    { scope: 'worker', timeout: START_MS },
  ],
  nextWeek: [({}, use) => use(freshWeeks(Boolean(disposableProject()))), { scope: 'worker' }],
});

function regular(name: string, email: string) {
  return async (
    { browser, tack }: { browser: Parameters<typeof newContext>[0]; tack: Tack },
    use: (regular: Regular) => Promise<void>,
  ): Promise<void> => {
    const account = await tack.enrol(name, email);
    const context = await newContext(browser, tack);
    await signIn(await context.newPage(), tack, email);
    const storageState = await context.storageState();
    await context.close();
    await use({ ...account, storageState });
  };
}

export const test = withTack.extend<TestFixtures, Omit<WorkerFixtures, 'tack' | 'nextWeek'>>({
  adaAccount: [regular('Ada Lovelace', 'ada@example.com'), { scope: 'worker', timeout: START_MS }],
  benAccount: [regular('Ben Okafor', 'ben@example.com'), { scope: 'worker', timeout: START_MS }],

  baseURL: ({ tack }, use) => use(tack.origin),
  extraHTTPHeaders: ({}, use) => use(ownAddress()),
  open: ({}, use) => use(open),
  checkScreen: ({}, use) => use(checkScreen),
  week: ({ nextWeek }, use) => use(nextWeek()),
  seed: ({ adaAccount }, use) => use(seeder(adaAccount.client)),
  ada: async ({ visitor, adaAccount: { storageState } }, use) =>
    use(await visitor({ storageState })),
  ben: async ({ visitor, benAccount: { storageState } }, use) =>
    use(await visitor({ storageState, serviceWorkers: 'block' })),

  visitor: async ({ browser, tack: shared }, use, info) => {
    const contexts: BrowserContext[] = [];
    const logged = shared.process.stderr.length;
    await use(async ({ tack = shared, ...options } = {}) => {
      const context = await newContext(browser, tack, options);
      contexts.push(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    const body = shared.process.stderr.slice(logged);
    if (body && info.status !== info.expectedStatus) await info.attach('server log', { body });
  },

  newMember: async ({ visitor, tack: shared, adaAccount }, use) => {
    const guests: Account[] = [];
    await use(async (name, options = {}) => {
      const tack = options.tack ?? shared;
      const account = await tack.enrol(name, `${randomBytes(4).toString('hex')}@example.com`);
      if (tack === shared) guests.push(account);
      const page = await visitor(options);
      await signIn(page, tack, account.email);
      return { ...account, page };
    });
    for (const { id, client } of guests) {
      // As Ada, because the test may have ended their own session.
      await adaAccount.client.rpc('remove_member', { member_id: id }).throwOnError();
      await client.removeAllChannels();
    }
  },

  ownTack: async ({}, use, info) => {
    const tacks: Tack[] = [];
    await use(async (env) => {
      const tack = await Tack.create({ ...HOSTED_POLLING, ...env });
      tacks.push(tack);
      await tack.start();
      return tack;
    });
    for (const tack of tacks) {
      const body = tack.process.stderr;
      if (body && info.status !== info.expectedStatus) await info.attach('own log', { body });
      await tack.dispose();
    }
  },

  startProxy: async ({}, use) => {
    const proxies: Proxy[] = [];
    await use(async (behind, server) => {
      const proxy = await Proxy.start(behind, server);
      proxies.push(proxy);
      return proxy;
    });
    for (const proxy of proxies) proxy.close();
  },

  serve: async ({}, use) => {
    const servers: Server[] = [];
    await use(async (listener) => {
      const server = createServer(listener);
      servers.push(server);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return (server.address() as AddressInfo).port;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});
