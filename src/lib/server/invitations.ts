import { createHash, randomBytes } from 'node:crypto';
import { LIMITS } from '$lib/model/limits';
import { displayName, type Member } from '$lib/model/member';
import type { Admin } from './admin';
import { checkEmail, EMAIL_MALFORMED, tidyEmail } from './email-address';
import { linkAddress } from './links';
import { log } from './log';
import { invitationMessage } from './mail/messages';
import { sendMail } from './mail/send';
import type { AppSettings } from './settings';
import { teamName } from './team-name';
import { Attempt } from './throttle';
import { answerOf, UNREACHABLE, Unreachable } from './upstream';

export type InvitationResult = { ok: true } | { ok: false; message: string };

interface Sender {
  /** Null for the operator's command, which is not throttled. */
  inviter: Member | null;
  client?: string;
}

type Invitee = Pick<Member, 'id' | 'email'>;

type Added =
  | { refusal: null; member: Invitee }
  | { refusal: 'email_invalid' | 'already_listed' | 'team_full' };

export type Invitation =
  { status: 'valid' | 'used' | 'expired'; email: string } | { status: 'unknown'; email: null };

const TOO_MANY = 'That is a lot of invitations. Give it 15 minutes.';

/** Puts an address on the list and mails it an invitation. */
export function invite(
  admin: Admin,
  settings: AppSettings,
  { email: typed, ...sender }: Sender & { email: string },
): Promise<InvitationResult> {
  return attempt(async () => {
    const email = tidyEmail(typed);
    const fault = checkEmail(email);
    if (fault) return fault;
    if (!(await isAllowed(admin, settings, email, sender))) return TOO_MANY;

    const reply = await admin.rpc('add_member', { email, invited_by: sender.inviter?.id });
    const added = answerOf('add_member', reply) as Added;
    switch (added.refusal) {
      case 'email_invalid':
        return EMAIL_MALFORMED;
      case 'already_listed':
        return `${email} is already on the team.`;
      case 'team_full':
        return `The team is full at ${LIMITS.members} people. Remove someone first.`;
    }
    const sent = await mailInvitation(admin, settings, added.member, sender.inviter);
    return sent
      ? null
      : `${email} is on the list, but the email could not be sent. Resend the invitation in a moment.`;
  });
}

/** Mails a listed person another invitation. Earlier ones stay good until one is used. */
export function inviteAgain(
  admin: Admin,
  settings: AppSettings,
  { member, ...sender }: Sender & { member: Invitee },
): Promise<InvitationResult> {
  return attempt(async () => {
    if (!(await isAllowed(admin, settings, member.email, sender))) return TOO_MANY;
    const sent = await mailInvitation(admin, settings, member, sender.inviter);
    return sent ? null : `The email to ${member.email} could not be sent. Try again in a moment.`;
  });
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
  admin: Admin,
  settings: AppSettings,
  invitee: Invitee,
  inviter: Member | null,
): Promise<boolean> {
  const token = randomBytes(32).toString('hex');
  const saving = admin.rpc('save_invitation', { member_id: invitee.id, token_hash: hash(token) });
  answerOf('save_invitation', await saving);
  const message = invitationMessage({
    team: await teamName(admin),
    inviter: inviter && displayName(inviter),
    link: linkAddress(settings, { token, type: 'invitation' }),
  });
  return sendMail(settings, invitee.email, message);
}

async function isAllowed(
  admin: Admin,
  settings: AppSettings,
  email: string,
  { inviter, client }: Sender,
): Promise<boolean> {
  if (!inviter) return true;
  return new Attempt(admin, settings, 'invitation', {
    client,
    inviter: inviter.id,
    email,
  }).isAllowed();
}

/** Runs steps that end in a refusal's message, or in null for success. */
async function attempt(steps: () => Promise<string | null>): Promise<InvitationResult> {
  try {
    const message = await steps();
    return message === null ? { ok: true } : { ok: false, message };
  } catch (fault) {
    if (!(fault instanceof Unreachable)) throw fault;
    log('error', 'supabase_unanswered', { reason: fault.message });
    return { ok: false, message: UNREACHABLE };
  }
}

function hash(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
