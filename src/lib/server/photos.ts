import type { SupabaseClient } from '@supabase/supabase-js';
import { isId, newId } from '$lib/model/id';
import { PHOTO_BUCKET, type Member } from '$lib/model/member';
import type { Database } from '$lib/sync/database';
import { parseCrop, PHOTO_REFUSALS } from '$lib/team/photo-rules';
import { log } from './log';
import { makeAvatar } from './photo-image';
import { Refused } from './refused';

type Client = SupabaseClient<Database>;

const EXTENSION = '.webp';

/** Saves what the photo picker put in a form, if anything. Throws `Refused`. */
export async function savePhotoFromForm(
  admin: Client,
  member: Pick<Member, 'id'>,
  form: FormData,
): Promise<void> {
  const file = form.get('photo');
  // With nothing chosen, a browser still sends a file, with no name and no bytes.
  if (!(file instanceof File) || (file.size === 0 && !file.name)) {
    return form.has('remove-photo') ? setPhoto(admin, member.id) : undefined;
  }

  const avatar = await makeAvatar(file, parseCrop(String(form.get('crop'))));
  if ('refusal' in avatar) throw new Refused(400, avatar.refusal, 'photo');

  const name = `${newId()}${EXTENSION}`;
  const { error } = await admin.storage
    .from(PHOTO_BUCKET)
    .upload(name, avatar.image, { contentType: 'image/webp' });
  if (error) throw notSaved(error);
  await setPhoto(admin, member.id, name);
}

/** Reads as the viewer, so the bucket's policy decides. Null when there is no such photo for them. */
export async function readPhoto(viewer: Client, name: string): Promise<Blob | null> {
  if (!name.endsWith(EXTENSION) || !isId(name.slice(0, -EXTENSION.length))) return null;
  const { data } = await viewer.storage.from(PHOTO_BUCKET).download(name);
  return data;
}

async function setPhoto(admin: Client, id: string, name?: string): Promise<void> {
  const { data, error } = await admin.rpc('set_photo', { member_id: id, photo: name });
  // The new file stays: only the reply may have been lost, and the member would then point at it.
  if (error) throw notSaved(error);

  const { previous } = data as { previous: string | null };
  if (previous) {
    const removal = await admin.storage.from(PHOTO_BUCKET).remove([previous]);
    if (removal.error) log('warn', 'photo_not_removed', { previous, why: removal.error.message });
  }
}

function notSaved(error: { message: string }): Refused {
  log('error', 'photo_not_saved', { why: error.message });
  return new Refused(400, PHOTO_REFUSALS.notSaved, 'photo');
}
