create or replace function private.restore_cards(restore uuid) returns bigint
language plpgsql set search_path = '' as $$
declare
  revision bigint := private.next_revision();
  restored bigint;
begin
  insert into public.cards (id, day, position, title, description, label, assignee_id, checklist,
    done, deleted_at, changed_by, changed_how, someday, rev)
  select c.id, c.day, c.position, c.title, c.description, c.label, c.assignee_id, c.checklist,
    c.done, c.deleted_at, c.changed_by, c.changed_how, coalesce(c.someday, false), revision
  from private.restore_chunks chunk, jsonb_populate_recordset(null::public.cards, chunk.rows) c
  where chunk.restore_id = restore and chunk.part = 'cards';
  get diagnostics restored = row_count;
  return restored;
end $$;
