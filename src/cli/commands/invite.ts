import type { Config } from '../config';
import { withConnection } from '../connect';
import { readEmail, sendInvitation, warnAboutLinks } from '../invitation';

export function run(config: Config, address: string): Promise<void> {
  const email = readEmail(address);
  return withConnection(config, async (connection) => {
    console.log(await sendInvitation(connection, email));
    warnAboutLinks(config, connection);
  });
}
