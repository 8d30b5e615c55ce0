/**
 * What a Supabase database is born with, and so what migrations may rely on without creating it.
 * Every statement can run again, and needs no more than a superuser on a plain Postgres.
 */

/** The roles that the Data API, Storage and Realtime switch to. */
const ROLES_SQL = `
do $$
begin
  if to_regrole('anon') is null then create role anon nologin noinherit; end if;
  if to_regrole('authenticated') is null then create role authenticated nologin noinherit; end if;
  if to_regrole('service_role') is null then
    create role service_role nologin noinherit bypassrls;
  end if;
end
$$;

create schema if not exists extensions;
grant usage on schema public, extensions to anon, authenticated, service_role;
`;

/** The table that private-channel policies are written on, `send`, and the (empty) publication. */
const REALTIME_SQL = `
create schema if not exists realtime;

create table if not exists realtime.messages (
  id uuid primary key default gen_random_uuid(),
  topic text not null,
  extension text not null,
  event text,
  payload jsonb,
  private boolean default false,
  inserted_at timestamp not null default now(),
  updated_at timestamp not null default now()
);
alter table realtime.messages enable row level security;

create or replace function realtime.topic() returns text
language sql stable
as $$ select nullif(current_setting('realtime.topic', true), '') $$;

-- It runs with the caller's rights, and a failure is only a warning.
create or replace function realtime.send(
  payload jsonb, event text, topic text, private boolean default true
) returns void language plpgsql as $$
declare
  message_id uuid := gen_random_uuid();
begin
  perform set_config('realtime.topic', topic, true);
  insert into realtime.messages (id, topic, extension, event, private, payload)
  values (message_id, topic, 'broadcast', event, private,
    case when payload ? 'id' then payload else jsonb_set(payload, '{id}', to_jsonb(message_id)) end);
exception when others then
  raise warning 'WarnSendingBroadcastMessage: %', sqlerrm;
end
$$;

grant usage on schema realtime to anon, authenticated, service_role;
grant select, insert, update on realtime.messages to anon, authenticated, service_role;

do $$
begin
  if not exists (select from pg_publication where pubname = 'supabase_realtime') then
    create publication supabase_realtime;
  end if;
end
$$;
`;

/** The record of applied migrations, in the form the Supabase CLI keeps it. */
const MIGRATION_HISTORY_SQL = `
create schema if not exists supabase_migrations;
create table if not exists supabase_migrations.schema_migrations (
  version text primary key,
  statements text[],
  name text
);
`;

/** Schemas `auth` and `storage` belong to their services, which must have made them already. */
const SERVICE_GRANTS_SQL = `
grant usage on schema auth, storage to anon, authenticated, service_role;
`;

/** All of the above, in order. Run it once schemas `auth` and `storage` exist. */
export const PLATFORM_SQL = ROLES_SQL + REALTIME_SQL + MIGRATION_HISTORY_SQL + SERVICE_GRANTS_SQL;
