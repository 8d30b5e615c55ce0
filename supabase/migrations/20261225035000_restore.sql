-- Backups gain series, and cards' new fields. One made without them restores as before.

alter table private.restore_chunks
  drop constraint restore_chunks_part_check,
  add constraint restore_chunks_part_check check (part in ('members', 'series', 'cards', 'history'));

create or replace function private.backup_changes(since bigint) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_service();
  return private.board_head() || jsonb_build_object(
    'team', (select to_jsonb(t) from public.team t),
    'members', (select coalesce(jsonb_agg(m order by m.email), '[]') from public.members m),
    'series', (select coalesce(jsonb_agg(s order by s.id), '[]') from private.series s),
    'cards', (select coalesce(jsonb_agg(c), '[]') from public.cards c where rev > since),
    'history', (
      select coalesce(jsonb_agg(e), '[]') from public.card_events e
      where card_id in (select id from public.cards where rev > since)
    )
  );
end $$;

create function private.restore_series(restore uuid) returns bigint
language plpgsql set search_path = '' as $$
declare
  restored bigint;
begin
  delete from private.series where id is not null;
  insert into private.series (id, rule, starts_on, position, contents, stops)
  select s.id, s.rule, s.starts_on, s.position, s.contents, s.stops
  from private.restore_chunks chunk, jsonb_populate_recordset(null::private.series, chunk.rows) s
  where chunk.restore_id = restore and chunk.part = 'series';
  get diagnostics restored = row_count;
  return restored;
end $$;

revoke all on function private.restore_series from public, anon, authenticated, service_role;

create or replace function private.restore_cards(restore uuid) returns bigint
language plpgsql set search_path = '' as $$
declare
  revision bigint := private.next_revision();
  restored bigint;
begin
  insert into public.cards (id, day, position, title, description, label, assignee_id, checklist,
    done, deleted_at, changed_by, changed_how, someday, repeat, untouched, rev)
  select c.id, c.day, c.position, c.title, c.description, c.label, c.assignee_id, c.checklist,
    c.done, c.deleted_at, c.changed_by, c.changed_how, coalesce(c.someday, false),
    (select c.repeat from private.series s where s.id = (c.repeat ->> 'series')::uuid),
    coalesce(c.untouched, false), revision
  from private.restore_chunks chunk, jsonb_populate_recordset(null::public.cards, chunk.rows) c
  where chunk.restore_id = restore and chunk.part = 'cards';
  get diagnostics restored = row_count;
  return restored;
end $$;

create or replace function private.restore_history(restore uuid) returns bigint
language plpgsql set search_path = '' as $$
declare
  restored bigint;
begin
  insert into public.card_events (id, card_id, member_id, at, kind, detail, rev)
  select e.id, e.card_id, e.member_id, e.at, e.kind, e.detail, 0
  from private.restore_chunks chunk, jsonb_populate_recordset(null::public.card_events, chunk.rows) e
  where chunk.restore_id = restore and chunk.part = 'history';
  get diagnostics restored = row_count;
  -- Never backwards: a sequence does not roll back if the restore fails after all.
  perform setval('public.card_events_id_seq', greatest(max(id), nextval('public.card_events_id_seq')))
  from public.card_events;
  return restored;
end $$;

create or replace function private.finish_restore(restore uuid, new_team jsonb, counts jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  old_photos jsonb;
  restored jsonb;
begin
  perform private.require_service();
  perform private.lock_board();
  select coalesce(jsonb_agg(photo), '[]') into old_photos from public.members where photo is not null;
  -- Not TRUNCATE, which would block readers and then show them an empty board.
  delete from public.card_events where id is not null;
  delete from public.cards where id is not null;
  restored := jsonb_build_object('members', private.restore_members(restore));
  restored := restored || jsonb_build_object('series', private.restore_series(restore));
  restored := restored || jsonb_build_object('cards', private.restore_cards(restore));
  restored := restored || jsonb_build_object('history', private.restore_history(restore));
  if restored is distinct from '{"series": 0}' || counts then
    raise exception 'Some rows did not arrive. Is another restore running?';
  end if;
  update public.team set
    name = new_team ->> 'name', room = default, epoch = default,
    starting_cards_placed = (new_team ->> 'starting_cards_placed')::boolean
  where id;
  truncate private.restore_chunks;
  return old_photos;
end $$;
