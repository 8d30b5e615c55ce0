import { isId } from '$lib/model/id';
import { clientAddress } from '$lib/server/client-address';
import { memberAction } from '$lib/server/form-actions';
import { emailIn, nameIn, textOf } from '$lib/server/forms';
import { requireMember } from '$lib/server/guard';
import { invite, inviteAgain } from '$lib/server/invitations';
import { Refused } from '$lib/server/refused';
import { answerOf, Unreachable } from '$lib/server/upstream';
import type { Actions } from './$types';

const GONE = 'They are no longer on the team.';
const LAST_MEMBER =
  'Someone who has signed in has to stay. Invite a teammate and wait for them to sign in first.';

export const actions = {
  invite: memberAction('invite', (event, inviter, form) =>
    invite({ ...event.locals, inviter, client: clientAddress(event) }, emailIn(form)),
  ),

  inviteAgain: memberAction('inviteAgain', async (event, inviter, form) => {
    const { data: member, error } = await event.locals.supabase
      .from('members')
      .select('id, email, first_sign_in_at')
      .eq('id', memberIn(form))
      .is('removed_at', null)
      .maybeSingle();
    if (error) throw new Unreachable('members', error);
    if (!member) throw new Refused(400, GONE);
    if (member.first_sign_in_at) throw new Refused(400, 'They have already signed in.');
    await inviteAgain({ ...event.locals, inviter, client: clientAddress(event) }, member);
  }),

  remove: memberAction('remove', async (event, _me, form) => {
    const reply = await event.locals.supabase.rpc('remove_member', { member_id: memberIn(form) });
    const answer = answerOf('remove_member', reply) as { refusal: string | null } | null;
    // No answer means that the remover was removed first; the guard then shows them out.
    if (!answer) await requireMember(event);
    // Someone who is already gone is no refusal: the wish has been met.
    if (answer?.refusal === 'last_member') throw new Refused(400, LAST_MEMBER);
  }),

  rename: memberAction('rename', async (event, _me, form) => {
    const name = nameIn(form, "the team's");
    const reply = await event.locals.supabase.rpc('rename_team', { name });
    if (answerOf('rename_team', reply) === null) await requireMember(event);
  }),
} satisfies Actions;

function memberIn(form: FormData): string {
  const id = textOf(form, 'member');
  if (!isId(id)) throw new Refused(400, GONE);
  return id;
}
