import { createHash, randomBytes } from 'node:crypto';
import { LIMITS } from '$lib/model/limits';
import { displayName, type Member } from '$lib/model/member';
import type { Admin } from './admin';
import { EMAIL_MALFORMED } from './email-address';
import { linkAddress } from './links';
import { invitationMessage } from './mail/messages';
import { sendMail } from './mail/send';
import { Refused } from './refused';
import type { AppSettings } from './settings';
import { teamName } from './team-name';
import { Attempt } from './throttle';
import { answerOf } from './upstream';

interface Sender {
  admin: Admin;
  settings: AppSettings;
  /** The operator's command has none, and is not throttled. */
  inviter?: Member;
  client?: string;
}

type Invitee = Pick<Member, 'id' | 'email'>;

type Added =
  | { refusal: null; member: Invitee }
  | { refusal: 'email_invalid' | 'already_listed' | 'team_full' };

export type Invitation =
  { status: 'valid' | 'used' | 'expired'; email: string } | { status: 'unknown'; email: null };

const TOO_MANY = 'That is a lot of invitations. Give it 15 minutes.';

/** Puts a tidied address on the list and mails it an invitation, or throws `Refused`. */
export async function invite(sender: Sender, email: string): Promise<void> {
  await countAttempt(sender, email);
  const reply = await sender.admin.rpc('add_member', { email, invited_by: sender.inviter?.id });
  const added = answerOf('add_member', reply) as Added;
  if (added.refusal) {
    const messages = {
      email_invalid: EMAIL_MALFORMED,
      already_listed: `${email} is already on the team.`,
      team_full: `The team is full at ${LIMITS.members} people. Remove someone first.`,
    };
    throw new Refused(400, messages[added.refusal]);
  }
  if (await mailInvitation(sender, added.member)) return;
  throw new Refused(
    400,
    `${email} is on the list, but the email could not be sent. Resend the invitation in a moment.`,
  );
}

/** Mails a listed person another invitation. Earlier ones stay good until one is used. */
export async function inviteAgain(sender: Sender, member: Invitee): Promise<void> {
  await countAttempt(sender, member.email);
  if (await mailInvitation(sender, member)) return;
  throw new Refused(400, `The email to ${member.email} could not be sent. Try again in a moment.`);
}

/** Looks an invitation up. With `spend`, exactly one caller is ever told that it is valid. */
export async function readInvitation(
  admin: Admin,
  token: string,
  { spend }: { spend: boolean },
): Promise<Invitation> {
  const reply = await admin.rpc('read_invitation', { token_hash: hash(token), spend });
  return answerOf('read_invitation', reply) as Invitation;
}

async function mailInvitation(
  { admin, settings, inviter }: Sender,
  invitee: Invitee,
): Promise<boolean> {
  const token = randomBytes(32).toString('hex');
  const saving = admin.rpc('save_invitation', { member_id: invitee.id, token_hash: hash(token) });
  answerOf('save_invitation', await saving);
  const message = invitationMessage({
    team: await teamName(admin),
    inviter: inviter ? displayName(inviter) : null,
    link: linkAddress(settings, { token, type: 'invitation' }),
  });
  return sendMail(settings, invitee.email, message);
}

async function countAttempt(sender: Sender, email: string): Promise<void> {
  const { inviter, client } = sender;
  if (!inviter) return;
  await new Attempt(sender, 'invitation', { client, inviter: inviter.id, email }).count(TOO_MANY);
}

function hash(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
