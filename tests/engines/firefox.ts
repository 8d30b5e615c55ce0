import { inflateSync } from 'node:zlib';
import puppeteer, { type ElementHandle } from 'puppeteer-core';
import { WINDOW, type Driver } from './driver';

const FINE_POINTER_WITH_HOVER = 6;

const PREFERENCES = {
  // A headless Firefox otherwise says that it has no mouse.
  'ui.primaryPointerCapabilities': FINE_POINTER_WITH_HOVER,
  'ui.allPointerCapabilities': FINE_POINTER_WITH_HOVER,
  // It may talk to Tack, which it knows by number, and to nobody else.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  // Processes that would be started in advance, and never used.
  'dom.ipc.processPrelaunch.enabled': false,
};

/** Firefox keeps a PDF's pages in compressed streams of objects. */
function countPages(pdf: Buffer): number {
  const streams = pdf.toString('latin1').matchAll(/\/ObjStm.*?stream\r?\n(.*?)endstream/gs);
  const objects = [...streams].map(([, bytes = '']) => inflateSync(Buffer.from(bytes, 'latin1')));
  return [pdf, ...objects].join().match(/\/Type\s*\/Page\b/g)?.length ?? 0;
}

/** Headless Firefox, over WebDriver BiDi. */
export async function startFirefox(executablePath: string): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox: PREFERENCES,
    defaultViewport: WINDOW,
    // Nothing here listens to requests, and reporting them slows every page.
    networkEnabled: false,
  });
  const page = (await browser.pages())[0] ?? (await browser.newPage());
  const { keyboard, mouse } = page;

  return {
    goto: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: (expression) => page.evaluate(expression),
    async mouse(steps) {
      for (const step of steps) {
        await (typeof step === 'string' ? mouse[step]() : mouse.move(step.x, step.y));
      }
    },
    type: (text, delay) => keyboard.type(text, { delay }),
    async press(...keys) {
      for (const key of keys) await keyboard.down(key);
      for (const key of keys.toReversed()) await keyboard.up(key);
    },
    async upload(expression, file) {
      const input = (await page.evaluateHandle(expression)) as ElementHandle<HTMLInputElement>;
      await input.uploadFile(file);
    },
    async printedPages() {
      const pdf = Buffer.from(await page.pdf({ format: 'A4', landscape: true }));
      return countPages(pdf);
    },
    close: () => browser.close(),
  };
}
