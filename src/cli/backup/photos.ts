import { PHOTO_BUCKET } from '../../lib/model/member';
import type { Admin } from '../../lib/server/admin';
import { messageOf, Problem } from '../exit';
import type { Backup, BackupMember } from './format';

export function photoNames(members: BackupMember[]): string[] {
  return members.flatMap(({ photo }) => photo ?? []);
}

/** The photo in base64, or null if the bucket does not have it. */
export async function downloadPhoto(admin: Admin, name: string): Promise<string | null> {
  const { data, error } = await admin.storage.from(PHOTO_BUCKET).download(name);
  if (!error) return Buffer.from(await data.arrayBuffer()).toString('base64');
  // Storage answers HTTP 400, with the real code in the body.
  if (error.statusCode === '404' || error.status === 404) return null;
  throw new Problem(`A photo could not be read: ${messageOf(error)}`);
}

export async function uploadPhotos(admin: Admin, photos: Backup['photos']): Promise<void> {
  for (const [name, base64] of Object.entries(photos)) {
    const { error } = await admin.storage
      .from(PHOTO_BUCKET)
      .upload(name, Buffer.from(base64, 'base64'), { contentType: 'image/webp', upsert: true });
    if (error) throw error;
  }
}

/** Tidying only: a photo that stays behind is one that no member points at. */
export async function removePhotos(admin: Admin, names: string[], keep: string[]): Promise<void> {
  const unused = names.filter((name) => !keep.includes(name));
  if (unused.length > 0) await admin.storage.from(PHOTO_BUCKET).remove(unused);
}
