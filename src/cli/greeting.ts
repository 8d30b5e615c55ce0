import type { AppSettings } from '../lib/server/settings';

/** The starting team's first member. Nobody gets their mail, so the link is printed. */
const FIRST_MEMBER = 'member@example.com';

/** Tells whoever started an embedded Tack where it is, and how to get in. */
export async function greet(settings: AppSettings, inboxUrl: string | undefined): Promise<void> {
  const link = await firstLink(settings);
  const lines = [
    `Tack is running at ${settings.origin}`,
    ...(inboxUrl ? [`Its mail arrives at ${inboxUrl}`] : []),
    ...(link ? ['', `Sign in as ${FIRST_MEMBER} (the link works once):`, link] : []),
  ];
  console.log(`\n${lines.join('\n')}\n`);
}

async function firstLink(settings: AppSettings): Promise<string | undefined> {
  const { adminClient } = await import('../lib/server/admin');
  const { signInLink } = await import('../lib/server/links');
  const admin = adminClient(settings);
  const { data: waiting } = await admin
    .from('members')
    .select('id')
    .eq('email', FIRST_MEMBER)
    .is('first_sign_in_at', null)
    .is('removed_at', null)
    .throwOnError();
  return waiting.length > 0 ? signInLink(admin, settings, FIRST_MEMBER) : undefined;
}
