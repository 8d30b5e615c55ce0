import { redirect } from '@sveltejs/kit';
import { cleanLine } from '$lib/model/text';
import { authAction, Refused } from '$lib/server/auth/form';
import { nameRefusal, textOf } from '$lib/server/forms';
import { checkNewPassword, setPassword } from '$lib/server/auth/password';
import { maySetPassword } from '$lib/server/auth/proof';
import { requireListed } from '$lib/server/guard';
import { savePhotoFromForm } from '$lib/server/photos';
import { nextOf } from '$lib/server/return-address';
import { answerOf } from '$lib/server/upstream';
import type { Actions, PageServerLoad } from './$types';

export const load: PageServerLoad = async (event) => {
  const me = await requireListed(event);
  return { me, maySetPassword: maySetPassword(event, me) };
};

export const actions = {
  default: authAction(async (event, form) => {
    const me = await requireListed(event);
    const name = cleanLine(textOf(form, 'name'));
    const password = textOf(form, 'password');
    const refusal = nameRefusal(name);
    if (refusal) throw new Refused(400, refusal, 'name');
    if (password) checkNewPassword(password);

    const photoRefusal = await savePhotoFromForm(event.locals.admin, me, form);
    if (photoRefusal) throw new Refused(400, photoRefusal, 'photo');
    if (password) await setPassword(event, me, password);
    // The name goes last: having one is what lets a person past this page.
    answerOf('set_name', await event.locals.supabase.rpc('set_name', { name }));
    redirect(303, nextOf(event.url));
  }),
} satisfies Actions;
