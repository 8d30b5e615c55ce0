import { readFile } from 'node:fs/promises';
import { expect, inject, it, onTestFinished } from 'vitest';
import { MIGRATIONS_DIR, readMigrations } from '../database/schema';
import { copyProject } from './database';
import { createProject, runSql, supabase } from './project';
import { SUPERUSER, urlOf } from './server';

const DATABASE = 'first_push';

it('a new project takes the migrations by the steps in docs/deploy.md', async () => {
  const port = inject('postgresPort');
  const url = urlOf(port, 'postgres', DATABASE);
  await createProject(port, DATABASE);
  const alterMessages = (how: string, table = 'messages'): Promise<unknown> =>
    runSql(
      urlOf(port, SUPERUSER, DATABASE),
      `set session_replication_role = replica; alter table realtime.${table} ${how}`,
    );
  const push = (): Promise<string> =>
    supabase(url, 'db', 'push').then(
      () => '',
      (error: Error) => error.message,
    );

  await alterMessages('rename to not_yet_made');
  expect(await push()).toMatch(/relation "realtime.messages" does not exist/);

  // Realtime wakes, on a project where the CLI's session may not put policies on its table.
  await alterMessages('rename to messages', 'not_yet_made');
  await alterMessages(`owner to ${SUPERUSER}`);
  let fault = await push();
  expect(fault).not.toBe('');
  for (; fault; fault = await push()) {
    expect(fault).toMatch(/must be owner of (relation|table) messages/);
    const [file, version] = [...fault.matchAll(/(\d{14})_\w+\.sql/g)].at(-1) ?? [];
    // The dashboard's SQL editor may.
    await alterMessages('owner to table_keeper');
    await runSql(url, await readFile(`${MIGRATIONS_DIR}/${file}`, 'utf8'));
    await alterMessages(`owner to ${SUPERUSER}`);
    await supabase(url, 'migration', 'repair', '--status', 'applied', String(version));
  }

  expect(await runSql(url, 'select public.schema_version() as version')).toEqual([
    { version: readMigrations().at(-1)?.version },
  ]);
  const policies = `select policyname, qual, with_check from pg_policies
    where tablename = 'messages' order by policyname`;
  const pushedAtOnce = await copyProject();
  onTestFinished(() => pushedAtOnce.close());
  expect(await runSql(url, policies)).toEqual(await pushedAtOnce.query(policies));
}, 120_000);
