import { restore } from '../backup';
import type { Config } from '../config';
import { withConnection } from '../connect';
import { askYesOrNo } from '../questions';

export function run(config: Config, file: string, isAgreed: boolean): Promise<void> {
  const confirm = async (question: string): Promise<boolean> =>
    isAgreed || askYesOrNo(question, '--yes');
  return withConnection(config, ({ admin }) =>
    restore(admin, file, { confirm, report: console.log }),
  );
}
