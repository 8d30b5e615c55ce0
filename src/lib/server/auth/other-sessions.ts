import { log } from '../log';
import { Unreachable } from '../upstream';

/** Signs the visitor out on every other device. */
export async function endOtherSessions(locals: App.Locals): Promise<void> {
  const { error } = await locals.session.auth.signOut({ scope: 'others' });
  if (error) throw new Unreachable('logout', error);
  await promptCheck(locals);
}

/** Has open tabs ask the database now. Failing that, they find out at their next poll. */
export async function promptCheck({ admin }: App.Locals): Promise<void> {
  const { error, status } = await admin.rpc('prompt_check');
  if (error) log('warn', 'supabase_unanswered', { call: 'prompt_check', status });
}
