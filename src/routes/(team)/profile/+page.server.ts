import { fail } from '@sveltejs/kit';
import { cleanLine } from '$lib/model/text';
import { nameRefusal, textOf } from '$lib/server/forms';
import { requireMember } from '$lib/server/guard';
import { savePhotoFromForm } from '$lib/server/photos';
import { UNREACHABLE } from '$lib/server/upstream';
import { PHOTO_REFUSALS } from '$lib/team/photo-rules';
import type { Actions } from './$types';

export const actions = {
  async default(event) {
    const member = await requireMember(event);
    // A body is cut off, and so cannot be read, once it passes the server's limit.
    const form = await event.request.formData().catch(() => null);
    if (!form) return fail(413, { field: 'photo', message: PHOTO_REFUSALS.tooBig });

    const name = textOf(form, 'name');
    const cleaned = cleanLine(name);
    const refusal = nameRefusal(cleaned);
    if (refusal) return fail(400, { name, field: 'name', message: refusal });
    if (cleaned !== member.name) {
      const { error } = await event.locals.supabase.rpc('set_name', { name: cleaned });
      if (error) return fail(503, { name, message: UNREACHABLE });
    }

    const message = await savePhotoFromForm(event.locals.admin, member, form);
    if (message) return fail(400, { name, field: 'photo', message });
  },
} satisfies Actions;
