import { fail, type RequestEvent } from '@sveltejs/kit';
import type { Member } from '$lib/model/member';
import { cleanLine } from '$lib/model/text';
import { asRefused, Refused } from '$lib/server/auth/form';
import { mailOwnLink } from '$lib/server/auth/link-request';
import { endOtherSessions } from '$lib/server/auth/other-sessions';
import { changePassword } from '$lib/server/auth/password';
import { nameRefusal, textOf } from '$lib/server/forms';
import { requireMember } from '$lib/server/guard';
import { savePhotoFromForm } from '$lib/server/photos';
import { answerOf } from '$lib/server/upstream';
import { PHOTO_REFUSALS } from '$lib/team/photo-rules';
import type { Actions } from './$types';

type Task = (event: RequestEvent, me: Member, form: FormData) => Promise<void>;

/** Chosen by a form's `task` field: SvelteKit allows no named action beside a default one. */
const TASKS = new Map<string, Task>([
  ['password', changePassword],
  ['link', mailOwnLink],
  ['sign-out-others', ({ locals }) => endOtherSessions(locals)],
]);

export const actions = {
  async default(event) {
    const me = await requireMember(event);
    // A body is cut off, and so cannot be read, once it passes the server's limit.
    const form = await event.request.formData().catch(() => null);
    const task = (form && textOf(form, 'task')) || 'profile';
    try {
      if (!form) throw new Refused(413, PHOTO_REFUSALS.tooBig, 'photo');
      await (TASKS.get(task) ?? saveProfile)(event, me, form);
    } catch (fault) {
      const { status, field, message } = asRefused(fault);
      return fail(status, { task, name: form ? textOf(form, 'name') : undefined, field, message });
    }
  },
} satisfies Actions;

async function saveProfile({ locals }: RequestEvent, me: Member, form: FormData): Promise<void> {
  const name = cleanLine(textOf(form, 'name'));
  const refusal = nameRefusal(name);
  if (refusal) throw new Refused(400, refusal, 'name');
  if (name !== me.name) answerOf('set_name', await locals.supabase.rpc('set_name', { name }));

  const photoRefusal = await savePhotoFromForm(locals.admin, me, form);
  if (photoRefusal) throw new Refused(400, photoRefusal, 'photo');
}
