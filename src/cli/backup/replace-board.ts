import { randomUUID } from 'node:crypto';
import type { Admin } from '../../lib/server/admin';
import { messageOf, Problem } from '../exit';
import type { Backup } from './format';
import { photoNames, removePhotos, uploadPhotos } from './photos';
import { readChanges } from './read-board';
import { progress, type Report } from './report';

const PARTS = ['members', 'series', 'cards', 'history'] as const;
const CHUNK_CHARS = 500_000;
/** With one of these error codes, or none, the swap may have happened and only its reply be lost. */
const LINK_LOST = /^(08|57P|PGRST00)/;

/** Replaces all of the board, or none of it. */
export async function replaceBoard(admin: Admin, backup: Backup, report: Report): Promise<void> {
  const id = randomUUID();
  const incoming = Object.keys(backup.photos);
  const present = photoNames((await readChanges(admin)).members);
  const giveUp = async (cause: unknown): Promise<never> => {
    await removePhotos(admin, incoming, present);
    throw new Problem(`The restore failed, and the board is as it was: ${messageOf(cause)}`);
  };

  // Photos first, so that no member ever points at one that is not there.
  await uploadPhotos(admin, backup.photos).catch(giveUp);
  await stageRows(admin, id, backup, report).catch(giveUp);

  report('Swapping them in');
  const counts = Object.fromEntries(PARTS.map((part) => [part, backup[part].length]));
  const swap = await admin.rpc('finish_restore', { restore_id: id, team: backup.team, counts });
  if (swap.error?.code && !LINK_LOST.test(swap.error.code)) await giveUp(swap.error);
  if (swap.error) {
    throw new Problem(
      'No answer came to the last step, so the board is either as it was or wholly restored. ' +
        'It is safe to restore again.',
    );
  }
  await removePhotos(admin, swap.data as string[], incoming);
}

async function stageRows(admin: Admin, id: string, backup: Backup, report: Report): Promise<void> {
  for (const part of PARTS) {
    const advance = progress(report, `Sending ${part}`, backup[part].length);
    let sent = 0;
    for (const rows of chunks<Backup[typeof part][number]>(backup[part])) {
      await admin.rpc('stage_restore', { restore_id: id, part, number: sent, rows }).throwOnError();
      sent += rows.length;
      advance(sent);
    }
  }
}

/** By size, not by count: one card can be a hundred times as long as another. */
function* chunks<Row>(rows: Row[]): Generator<Row[]> {
  let [start, chars] = [0, 0];
  for (const [index, row] of rows.entries()) {
    chars += JSON.stringify(row).length;
    if (chars >= CHUNK_CHARS || index === rows.length - 1) {
      yield rows.slice(start, index + 1);
      [start, chars] = [index + 1, 0];
    }
  }
}
