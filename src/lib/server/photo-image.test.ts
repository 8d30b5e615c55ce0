import sharp from 'sharp';
import { expect, test } from 'vitest';
import {
  cornersOf,
  jpegOfSize,
  onItsSide,
  quarters,
  UPRIGHT,
} from '../../../tests/support/pictures';
import { LIMITS } from '$lib/model/limits';
import { PHOTO_REFUSALS, type Crop } from '$lib/team/photo-rules';
import { makeAvatar, makePreview } from './photo-image';

const blob = (bytes: Uint8Array | string) => new Blob([bytes as BlobPart], { type: 'image/png' });

async function avatarOf(bytes: Buffer, crop: Crop | null = null): Promise<Uint8Array> {
  const avatar = await makeAvatar(blob(bytes), crop);
  if ('refusal' in avatar) throw new Error(avatar.refusal);
  return avatar.image;
}

function flat(width: number, height: number, background: string) {
  return sharp({ create: { width, height, channels: 4, background } });
}

test.each(['jpeg', 'png', 'webp'] as const)(
  'a %s on its side becomes a small upright WebP that says nothing of its maker',
  async (format) => {
    const original = await onItsSide().toFormat(format).toBuffer();
    expect(original.includes('Somebody Private')).toBe(true);
    const avatar = await avatarOf(original);
    expect(await cornersOf(avatar)).toEqual(UPRIGHT);
    const { exif, icc, xmp, ...rest } = await sharp(avatar).metadata();
    expect(rest).toMatchObject({ format: 'webp', width: 256, height: 256 });
    expect([exif, icc, xmp]).toEqual([undefined, undefined, undefined]);
  },
);

test('a crop is measured on the upright photo, which is what the preview shows', async () => {
  const original = await onItsSide().jpeg().toBuffer();
  const topRight = { left: 0.5, top: 0, width: 0.5, height: 1 / 3 };
  expect(await cornersOf(await avatarOf(original, topRight))).toEqual(Array(4).fill('green'));
  const pastTheEdge = { left: 0.9, top: 0.9, width: 0.5, height: 1 / 3 };
  expect(await cornersOf(await avatarOf(original, pastTheEdge))).toEqual(Array(4).fill('yellow'));

  const preview = await makePreview(blob(original));
  expect('image' in preview && (await cornersOf(preview.image))).toEqual(UPRIGHT);
});

test('transparency becomes white, never black', async () => {
  const avatar = await avatarOf(await flat(32, 32, '#00000000').png().toBuffer());
  expect(await cornersOf(avatar)).toEqual(Array(4).fill('white'));
});

test.each(['cmyk', 'rgb16'])('a photo in %s keeps its colours', async (space) => {
  const original = quarters().toColourspace(space);
  const bytes = await (space === 'cmyk' ? original.jpeg() : original.png()).toBuffer();
  expect((await sharp(bytes).metadata()).space).toBe(space);
  expect(await cornersOf(await avatarOf(bytes))).toEqual(UPRIGHT);
});

test('an animation gives its first frame', async () => {
  const frames = [quarters(64, 64), flat(64, 64, 'black')].map((frame) => frame.png().toBuffer());
  const bytes = await sharp(await Promise.all(frames), { join: { animated: true } })
    .webp()
    .toBuffer();
  expect((await sharp(bytes).metadata()).pages).toBe(2);
  expect(await cornersOf(await avatarOf(bytes))).toEqual(UPRIGHT);
});

test('a JPEG with the odd scan header that some phones write is taken', async () => {
  const bytes = await quarters().jpeg().toBuffer();
  // The last spectral index, after the marker, the length and three components.
  bytes[bytes.indexOf('ffda', 0, 'hex') + 12] = 0;
  await expect(sharp(bytes).toBuffer()).rejects.toThrow();
  expect(await cornersOf(await avatarOf(bytes))).toEqual(UPRIGHT);
});

test('a single pixel and a long strip both give a square', async () => {
  const strip = await avatarOf(await quarters(20_000, 40).png().toBuffer());
  const dot = await avatarOf(await flat(1, 1, 'black').png().toBuffer());
  expect(await cornersOf(dot)).toEqual(Array(4).fill('black'));
  expect(await sharp(strip).metadata()).toMatchObject({ width: 256, height: 256 });
});

test('exactly 5 MB is taken, and one byte more is not', async () => {
  expect(await cornersOf(await avatarOf(await jpegOfSize(LIMITS.photoBytes)))).toEqual(UPRIGHT);
  await expect(avatarOf(await jpegOfSize(LIMITS.photoBytes + 1))).rejects.toThrow(
    PHOTO_REFUSALS.tooBig,
  );
});

test('other kinds are refused by what they hold, whatever they claim to be', async () => {
  const others = (['gif', 'tiff', 'avif'] as const).map((format) =>
    quarters(16, 16).toFormat(format).toBuffer(),
  );
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  for (const bytes of [...(await Promise.all(others)), svg, '']) {
    expect(await makeAvatar(blob(bytes), null)).toEqual({ refusal: PHOTO_REFUSALS.wrongKind });
  }
});

test('a photo that is cut short, or has 108 megapixels, is refused in plain words', async () => {
  const whole = await quarters().jpeg().toBuffer();
  await expect(avatarOf(whole.subarray(0, whole.length / 2))).rejects.toThrow(
    PHOTO_REFUSALS.damaged,
  );
  // A frame header holds the height and the width, five bytes in.
  const size = whole.indexOf('ffc0', 0, 'hex') + 5;
  whole.writeUInt16BE(9_000, size);
  whole.writeUInt16BE(12_000, size + 2);
  await expect(avatarOf(whole)).rejects.toThrow(PHOTO_REFUSALS.tooManyPixels);
});
