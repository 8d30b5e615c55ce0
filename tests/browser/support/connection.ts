// Ways to break a browser's connection and to see how the board takes it.
import { expect, type Locator, type Page } from '@playwright/test';

export function reconnecting(page: Page): Locator {
  return page.getByText('Reconnecting...');
}

export async function expectLive(page: Page): Promise<void> {
  await expect(page.locator('[data-live]')).toBeAttached({ timeout: 30_000 });
  await expect(reconnecting(page)).toBeHidden();
}

/** The names of this browser's outboxes, drafts and caches, and the text of its offline copy. */
export function keptByBrowser(
  page: Page,
): Promise<{ outboxes: string[]; drafts: string[]; releases: string[]; copy: string }> {
  return page.evaluate(async () => ({
    outboxes: (await indexedDB.databases()).map(({ name }) => name ?? ''),
    drafts: Object.keys(localStorage).filter((key) => key.startsWith('tack:draft:')),
    releases: (await caches.keys()).filter((name) => name.startsWith('tack-release-')),
    copy: (await (await caches.match('/offline/copy'))?.text()) ?? '',
  }));
}

/** Waits until the board would open offline with this card on it. */
export async function expectInCopy(page: Page, title: string): Promise<void> {
  const copy = async (): Promise<string> => (await keptByBrowser(page)).copy;
  await expect.poll(copy, { timeout: 30_000 }).toContain(title);
}

/** Lets a test silence the page's sockets without closing them, as a dead router does. */
export async function muffleSockets(page: Page): Promise<{ silent: boolean }> {
  const line = { silent: false };
  await page.routeWebSocket(/realtime/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => line.silent || server.send(message));
    server.onMessage((message) => line.silent || socket.send(message));
  });
  return line;
}
