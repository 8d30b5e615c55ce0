import type { Locator, Page } from '@playwright/test';
import { cornersOf, jpegOfSize, onItsSide, quarters, UPRIGHT } from '../support/pictures';
import { expect, open, test, type Tack } from './support';
import { cardOn, whoIsHere } from './support/board';
import { centreOf } from './support/input';

const cropper = (page: Page): Locator => page.getByRole('application', { name: 'Crop' });

function choose(page: Page, buffer: Buffer): Promise<void> {
  const file = { name: 'me.jpg', mimeType: 'image/jpeg', buffer };
  return page.getByLabel('Photo', { exact: true }).setInputFiles(file);
}

/** Saves the form, and returns the address of the photo that the top bar then shows. */
async function savePhoto(page: Page): Promise<string> {
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(cropper(page)).toBeHidden();
  return (await whoIsHere(page).last().locator('img').getAttribute('src')) ?? '';
}

async function cornersAt(page: Page, address: string): Promise<string[]> {
  return cornersOf(await (await page.request.get(address)).body());
}

async function storedPhotos(tack: Tack): Promise<string[]> {
  const { data } = await tack.admin.storage.from('photos').list();
  return (data ?? []).map(({ name }) => `/photos/${name}`);
}

test('a new name and a photo cropped by keyboard reach teammates at once', async ({
  ada,
  checkScreen,
  newMember,
  seed,
  tack,
  visitor,
  week,
}) => {
  const { page, id: assigneeId } = await newMember('Noor Haddad');
  const [id] = await seed([{ title: 'Run the study', day: week.days[0], assigneeId }]);
  await Promise.all([open(ada, week.path), open(page, '/profile')]);

  const name = page.getByRole('textbox', { name: 'Name' });
  for (const [typed, message] of [
    [' \u200b ', 'Enter your name.'],
    ['N'.repeat(41), 'A name can have up to 40 characters.'],
  ] as const) {
    await name.fill(typed);
    await expect(name).not.toHaveAttribute('aria-invalid');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(name).toHaveAccessibleDescription(message);
    await expect(name).toHaveValue(typed);
    await expect(name).toBeFocused();
  }
  await name.fill('👩‍💻 <b>Noor</b>');
  await name.press('Enter');
  await expect(whoIsHere(ada).first()).toContainText('👩‍💻 <b>Noor</b>');
  await expect(cardOn(ada, id).getByRole('img', { name: '<b>Noor</b>' })).toHaveText('👩‍💻<');

  await choose(page, await onItsSide().webp().toBuffer());
  await expect(cropper(page)).toBeVisible();
  await checkScreen(page);
  await page.getByRole('slider', { name: 'Zoom' }).press('End');
  await cropper(page).focus();
  for (let press = 0; press < 12; press++) {
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('ArrowDown');
  }
  const photo = await savePhoto(page);
  expect(await cornersAt(ada, photo)).toEqual(Array(4).fill('green'));
  await expect(whoIsHere(ada).first().locator('img')).toHaveJSProperty('naturalWidth', 256);
  await expect(cardOn(ada, id).locator('img')).toHaveAttribute('src', photo);

  await test.step('the photo is for members only', async () => {
    const stranger = await visitor();
    const asked = { maxRedirects: 0, headers: { 'if-none-match': '"photo"' } };
    expect((await stranger.request.get(photo, asked)).status()).toBe(303);
    expect((await ada.request.get(photo, asked)).status()).toBe(304);
    expect((await page.goto('/photos/nobody.webp'))?.status()).toBe(404);
    await expect(page.getByRole('link', { name: 'Go to this week' })).toHaveAttribute('href', '/');
    await open(page, '/profile');
  });

  await page.getByRole('button', { name: 'Remove photo' }).click();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(cardOn(ada, id).locator('img')).toHaveCount(0);
  await expect.poll(() => storedPhotos(tack)).not.toContain(photo);
});

test('on a phone, files are judged by size and content, and a pinch crops', async ({
  newMember,
  tack,
}) => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const { page } = await newMember('Pia Novak', phone);
  await open(page, '/profile');
  const [tooBig, gif] = [await jpegOfSize(6_000_000), await quarters().gif().toBuffer()];

  await choose(page, tooBig);
  await expect(page.getByRole('alert').filter({ hasText: 'over 5 MB' })).toBeVisible();
  await choose(page, gif);
  await expect(page.getByRole('alert').filter({ hasText: 'not a JPG, PNG or WebP' })).toBeVisible();

  await test.step('the server holds the same line with no script to check first', async () => {
    const post = async (buffer: Buffer): Promise<string> => {
      const photo = { name: 'me.png', mimeType: 'image/png', buffer };
      const headers = { origin: tack.origin, accept: 'text/html' };
      const multipart = { name: 'Pia Novak', photo };
      return (await page.request.post('/profile', { headers, multipart })).text();
    };
    expect(await post(tooBig)).toContain('That file is over 5 MB');
    expect(await post(gif)).toContain('not a JPG, PNG or WebP');
  });

  await choose(page, await jpegOfSize(5_242_880));
  await expect(cropper(page)).toBeVisible();
  const whole = await savePhoto(page);
  expect(await cornersAt(page, whole)).toEqual(UPRIGHT);

  await choose(page, await onItsSide().jpeg().toBuffer());
  await expect(cropper(page)).toBeVisible();
  const { x, y } = await centreOf(cropper(page));
  const screen = await page.context().newCDPSession(page);
  const touch = async (from: number[][], to: number[][]): Promise<void> => {
    for (const [type, fingers] of [
      ['touchStart', from],
      ['touchMove', to],
      ['touchEnd', []],
    ] as const) {
      const touchPoints = fingers.map(([dx = 0, dy = 0], id) => ({ x: x + dx, y: y + dy, id }));
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
  };
  await touch([[-30], [30]], [[-90], [90]]);
  await expect(page.getByRole('slider', { name: 'Zoom' })).toHaveValue('3');
  await touch([[-100, 100]], [[100, -100]]);
  const corner = await savePhoto(page);
  expect(await cornersAt(page, corner)).toEqual(Array(4).fill('blue'));

  const stored = await storedPhotos(tack);
  expect(stored).toContain(corner);
  expect(stored).not.toContain(whole);
});

test('a photo or a save that is never answered ends in a message, and can be tried again', async ({
  newMember,
}) => {
  const { page } = await newMember('Wen Waiting');
  await page.clock.install();
  await open(page, '/profile');
  const unanswered = async (path: string, send: () => Promise<void>, wait: string) => {
    await page.route(`**${path}`, () => {}, { times: 1 });
    await Promise.all([page.waitForRequest(`**${path}`), send()]);
    await expect(page.getByText(wait)).toBeVisible();
    await page.clock.fastForward('03:00');
  };
  const save = () => page.getByRole('button', { name: 'Save' }).click();

  const photo = await quarters().jpeg().toBuffer();
  await unanswered('/photos', () => choose(page, photo), 'Opening your photo...');
  await expect(page.getByText('That photo could not be sent')).toBeVisible();
  await page.getByRole('textbox', { name: 'Name' }).fill('Wen Patient');
  await unanswered('/profile', save, 'Saving...');
  await expect(page.getByText('That did not go through')).toBeVisible();
  await save();
  await expect(whoIsHere(page).last()).toContainText('Wen Patient');
});
