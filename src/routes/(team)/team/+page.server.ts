import { fail } from '@sveltejs/kit';
import { isId } from '$lib/model/id';
import { cleanLine } from '$lib/model/text';
import { clientAddress } from '$lib/server/client-address';
import { nameRefusal, textOf } from '$lib/server/forms';
import { requireMember } from '$lib/server/guard';
import { invite, inviteAgain } from '$lib/server/invitations';
import { UNREACHABLE } from '$lib/server/upstream';
import type { Actions, RequestEvent } from './$types';

const GONE = 'They are no longer on the team.';
const LAST_MEMBER =
  'Someone who has signed in has to stay. Invite a teammate and wait for them to sign in first.';

export const actions = {
  async invite(event) {
    const inviter = await requireMember(event);
    const { admin, settings } = event.locals;
    const email = await postedText(event, 'email');
    const outcome = await invite(admin, settings, { email, inviter, client: clientAddress(event) });
    if (!outcome.ok) return fail(400, { email, message: outcome.message });
  },

  async inviteAgain(event) {
    const inviter = await requireMember(event);
    const { admin, settings, supabase } = event.locals;
    const id = await postedText(event, 'member');
    if (!isId(id)) return fail(400, { message: GONE });
    const { data: member, error } = await supabase
      .from('members')
      .select('id, email, first_sign_in_at')
      .eq('id', id)
      .is('removed_at', null)
      .maybeSingle();
    if (error) return fail(503, { message: UNREACHABLE });
    if (!member) return fail(400, { message: GONE });
    if (member.first_sign_in_at) return fail(400, { message: 'They have already signed in.' });

    const client = clientAddress(event);
    const outcome = await inviteAgain(admin, settings, { member, inviter, client });
    if (!outcome.ok) return fail(400, { message: outcome.message });
  },

  async remove(event) {
    await requireMember(event);
    const id = await postedText(event, 'member');
    if (!isId(id)) return fail(400, { message: GONE });
    const { data, error } = await event.locals.supabase.rpc('remove_member', { member_id: id });
    if (error) return fail(503, { message: UNREACHABLE });
    // No answer means that the remover was removed first; the guard then shows them out.
    if (data === null) await requireMember(event);
    // Someone who is already gone is no refusal: the wish has been met.
    const refusal = (data as { refusal: string | null } | null)?.refusal;
    if (refusal === 'last_member') return fail(400, { message: LAST_MEMBER });
  },

  async rename(event) {
    await requireMember(event);
    const name = await postedText(event, 'name');
    const message = nameRefusal(cleanLine(name), "the team's");
    if (message) return fail(400, { name, message });
    const { data, error } = await event.locals.supabase.rpc('rename_team', {
      name: cleanLine(name),
    });
    if (error) return fail(503, { name, message: UNREACHABLE });
    if (data === null) await requireMember(event);
  },
} satisfies Actions;

async function postedText({ request }: RequestEvent, name: string): Promise<string> {
  return textOf(await request.formData().catch(() => new FormData()), name);
}
