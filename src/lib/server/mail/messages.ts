/** What a mail says. Every field is plain text; `layout.ts` makes HTML of it. */
export interface Message {
  subject: string;
  heading: string;
  body: string;
  action: string;
  link: string;
  footnote: string;
}

/** Why someone asked for a link. */
export type Purpose = 'sign-in' | 'sign-up' | 'reset';

export function invitationMessage(facts: {
  team: string;
  inviter: string | null;
  link: string;
}): Message {
  const { team, inviter, link } = facts;
  return {
    subject: `Join ${team}'s board on Tack`,
    heading: `Join ${team}'s board`,
    body: `${inviter ? `${inviter} invited you` : 'You are invited'} to plan the week with the ${team} team. Give your name and you are on the board.`,
    action: 'Join the board',
    link,
    footnote:
      'The link works once, for 7 days, and is only for you. Not expecting it? Ignore this email.',
  };
}

export function linkMessage(
  purpose: Purpose,
  { team, link }: { team: string; link: string },
): Message {
  const footnote =
    'The link works once, for an hour. If you did not ask for it, ignore this email.';
  const words = {
    'sign-in': {
      subject: 'Your sign-in link for Tack',
      heading: 'Here is your way in',
      body: `This link signs you in to ${team}'s board. No password needed.`,
      action: 'Sign in',
    },
    'sign-up': {
      subject: 'Confirm your email for Tack',
      heading: 'Confirm your email',
      body: `Confirm that this address is yours, give your name, and you are on ${team}'s board.`,
      action: 'Confirm email',
    },
    reset: {
      subject: 'Reset your password for Tack',
      heading: 'Choose a new password',
      body: `Your name, your cards and your place on ${team}'s board stay as they are.`,
      action: 'Choose a password',
    },
  };
  return { ...words[purpose], link, footnote };
}
