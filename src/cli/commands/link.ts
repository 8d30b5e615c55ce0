import { signInLink } from '../../lib/server/links';
import type { Config } from '../config';
import { withConnection } from '../connect';
import { readEmail, warnAboutLinks } from '../invitation';

/** Standard output gets the link alone, for scripts. Remarks go to standard error. */
export function run(config: Config, address: string): Promise<void> {
  const email = readEmail(address);
  return withConnection(config, async (connection) => {
    const { admin, settings } = connection;
    console.log(await signInLink(admin, settings, email));
    warnAboutLinks(config, connection);
    const { data: listed } = await admin.rpc('is_listed', { email }).throwOnError();
    if (!listed) {
      console.error(`${email} is not on the team, so will see no board. "tack invite" adds them.`);
    }
  });
}
