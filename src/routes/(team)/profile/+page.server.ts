import type { RequestEvent } from '@sveltejs/kit';
import type { Member } from '$lib/model/member';
import { mailOwnLink } from '$lib/server/auth/link-request';
import { endOtherSessions } from '$lib/server/auth/other-sessions';
import { changePassword } from '$lib/server/auth/password';
import { memberAction } from '$lib/server/form-actions';
import { nameIn, textOf } from '$lib/server/forms';
import { savePhotoFromForm } from '$lib/server/photos';
import { answerOf } from '$lib/server/upstream';
import type { Actions } from './$types';

export const actions = {
  // Chosen by a form's `task` field: SvelteKit allows no named action beside a default one.
  default: memberAction('profile', (event, me, form) => {
    const task = textOf(form, 'task');
    if (task === 'password') return changePassword(event, me, form);
    if (task === 'link') return mailOwnLink(event, me);
    if (task === 'sign-out-others') return endOtherSessions(event.locals);
    return saveProfile(event, me, form);
  }),
} satisfies Actions;

async function saveProfile({ locals }: RequestEvent, me: Member, form: FormData): Promise<void> {
  const name = nameIn(form);
  if (name !== me.name) answerOf('set_name', await locals.supabase.rpc('set_name', { name }));
  await savePhotoFromForm(locals.admin, me, form);
}
