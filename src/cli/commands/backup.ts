import { backup } from '../backup';
import type { Config } from '../config';
import { withConnection } from '../connect';

export function run(config: Config, named?: string): Promise<void> {
  const now = new Date().toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
  const file = named || `tack-${now}.json.gz`;
  return withConnection(config, ({ admin }) => backup(admin, file, console.log));
}
