import type { PGlite } from '@electric-sql/pglite';
import { logFailure } from '../safe-log';
import type { Queue } from '../queue';

const NOTIFY_CHANNEL = 'relay_broadcasts';

export interface DatabaseBroadcast {
  id: string;
  topic: string;
  event: string;
  /** JSON. */
  payload: string;
  isPrivate: boolean;
}

/** Needs schema `relay`, which the feed makes afresh at every start. */
const WATCH_SQL = `
delete from realtime.messages;
alter table realtime.messages add if not exists place bigint generated always as identity;

create function relay.announce() returns trigger
language plpgsql as $$ begin notify ${NOTIFY_CHANNEL}; return null; end $$;

create trigger relay_announce after insert on realtime.messages execute function relay.announce();
`;

const TAKE_SQL = `
with taken as (delete from realtime.messages returning *)
select id, topic, event, payload::text, private is true as "isPrivate" from taken
where event is not null and payload is not null order by place`;

/** Hands over each message of `realtime.send` as it commits. The real service streams these too. */
export async function watchDatabaseBroadcasts(
  db: PGlite,
  queue: Queue,
  deliver: (message: DatabaseBroadcast) => void,
): Promise<void> {
  const take = async (): Promise<void> => {
    if (!db.closed) (await db.query<DatabaseBroadcast>(TAKE_SQL)).rows.forEach(deliver);
  };
  await db.exec(WATCH_SQL);
  await db.listen(NOTIFY_CHANNEL, () => {
    queue.run(take).catch((error) => logFailure('realtime', error));
  });
}
