-- The functions that write a card, brought up to date with its new fields.

create or replace function private.describe_change(
  before public.cards, after public.cards, out kind text, out detail jsonb
)
language plpgsql stable set search_path = '' as $$
begin
  kind := case
    when before.deleted_at is null and after.deleted_at is not null then 'deleted'
    when before.deleted_at is not null and after.deleted_at is null then 'restored'
    when before.done <> after.done then case when after.done then 'completed' else 'reopened' end
    when private.place_of(before) <> private.place_of(after) then 'moved'
    when before.title <> after.title then 'renamed'
    when before.description <> after.description then 'described'
    when before.label is distinct from after.label then 'labelled'
    when before.assignee_id is distinct from after.assignee_id then 'assigned'
    when before.checklist <> after.checklist then 'checklist'
    when before.repeat -> 'series' is distinct from after.repeat -> 'series' then 'repeated'
    when before.repeat -> 'applied' < after.repeat -> 'applied' then 'applied'
    when before.repeat -> 'applied' > after.repeat -> 'applied' then 'reverted'
  end;
  detail := case kind
    when 'moved' then
      jsonb_build_object('from', private.place_of(before), 'to', private.place_of(after))
    when 'renamed' then jsonb_build_object('to', after.title)
    when 'labelled' then jsonb_build_object('label', after.label)
    when 'assigned' then jsonb_build_object('assignee_id', after.assignee_id)
    when 'repeated' then jsonb_build_object('rule', after.repeat -> 'rule')
    else '{}'::jsonb
  end;
end $$;

create or replace function private.add_card(change jsonb, actor uuid) returns void
language plpgsql set search_path = '' as $$
declare
  card public.cards;
begin
  card.id := private.read_id(change -> 'cardId');
  perform private.refuse_if(exists (select from public.cards where id = card.id), 'card_exists');
  card.day := private.read_day(change -> 'day');
  card.someday := private.read_boolean(coalesce(change -> 'someday', 'false'));
  card.position := private.read_position(change -> 'position');
  card.title := private.read_title(change -> 'title');
  card.description := private.read_description(coalesce(change -> 'description', '""'));
  card.label := private.read_label(coalesce(change -> 'label', 'null'));
  card.assignee_id := private.read_assignee(coalesce(change -> 'assigneeId', 'null'));
  card.checklist := private.read_checklist(coalesce(change -> 'checklist', '[]'));
  card.done := private.read_boolean(coalesce(change -> 'done', 'false'));
  card.untouched := false;
  card.changed_by := actor;
  card.changed_how := 'added';
  perform private.require_room(null, card);
  insert into public.cards select (card).*;
  perform private.record_event(card.id, actor, 'added', '{}');
end $$;

create or replace function private.changed_card(card public.cards, change jsonb) returns public.cards
language plpgsql stable set search_path = '' as $$
begin
  case change ->> 'kind'
    when 'moveCard' then
      card.day := private.read_day(change -> 'day');
      card.someday := private.read_boolean(coalesce(change -> 'someday', 'false'));
      card.position := private.read_position(change -> 'position');
    when 'setLabel' then card.label := private.read_label(change -> 'label');
    when 'setAssignee' then card.assignee_id := private.read_assignee(change -> 'assigneeId');
    when 'setDone' then card.done := private.read_boolean(change -> 'done');
    when 'deleteCard' then card.deleted_at := now();
    when 'restoreCard' then card.deleted_at := null;
    when 'editText' then card := private.with_text(card, change);
    when 'addItem', 'tickItem', 'removeItem' then
      card.checklist := private.changed_checklist(card.checklist, change);
    when 'setRepeat', 'applyToLater', 'revertLater' then
      card.repeat := private.changed_repeat(card.repeat, change);
    else raise sqlstate 'TK001' using message = 'invalid';
  end case;
  return card;
end $$;

create or replace function private.save_card(before public.cards, after public.cards, actor uuid, called text)
returns void
language plpgsql set search_path = '' as $$
declare
  event record := private.describe_change(before, after);
begin
  perform private.require_room(before, after);
  -- Typing that lands on a deleted card must not hide who deleted it.
  if before.deleted_at is null or after.deleted_at is null then
    after.changed_by := actor;
    after.changed_how := case
      when event.kind in ('deleted', 'restored', 'completed', 'reopened') then event.kind
      when (after.day, after.someday, after.position) <> (before.day, before.someday, before.position)
        then 'moved'
      else 'edited'
    end;
  end if;
  update public.cards set
    day = after.day, someday = after.someday, position = after.position, title = after.title,
    description = after.description, label = after.label, assignee_id = after.assignee_id,
    checklist = after.checklist, done = after.done, deleted_at = after.deleted_at,
    repeat = after.repeat, untouched = false, text_states = after.text_states,
    changed_by = after.changed_by, changed_how = after.changed_how
  where id = after.id;
  if event.kind is not null then
    perform private.record_event(after.id, actor, coalesce(called, event.kind), event.detail);
  end if;
  if after.repeat is distinct from before.repeat then
    perform private.follow_repeat(before, after, actor);
  end if;
end $$;

create or replace function private.carry_over(moves jsonb, actor uuid) returns void
language plpgsql set search_path = '' as $$
declare
  move jsonb;
  card_id uuid;
  before public.cards;
  after public.cards;
begin
  perform private.refuse_if(
    jsonb_typeof(moves) is distinct from 'array' or jsonb_array_length(moves) > 2500, 'invalid'
  );
  for move in select jsonb_array_elements(moves) loop
    card_id := private.read_id(move -> 'cardId');
    select * into before from public.cards where id = card_id and not done and deleted_at is null;
    continue when not found or before.someday or to_jsonb(before.day) is distinct from move -> 'from';
    after := private.changed_card(before, move || '{"kind": "moveCard"}');
    if after is distinct from before then
      perform private.save_card(before, after, actor, 'carried');
    end if;
  end loop;
end $$;

create or replace function private.try_change(change jsonb, actor uuid) returns text
language plpgsql set search_path = '' as $$
begin
  case change ->> 'kind'
    when 'addCard' then perform private.add_card(change, actor);
    when 'carryOver' then perform private.carry_over(change -> 'moves', actor);
    when 'setRepeat' then
      perform private.change_card(change, actor);
      perform private.make_later_cards(change);
    else perform private.change_card(change, actor);
  end case;
  return null;
exception
  when sqlstate 'TK001' then return sqlerrm;
  when data_exception or integrity_constraint_violation or program_limit_exceeded then
    return 'invalid';
end $$;

create or replace function private.cards_named_by(change jsonb) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  ids uuid[] := array[private.as_id(change ->> 'cardId')];
begin
  if jsonb_typeof(change -> 'moves') = 'array' then
    ids := array(select private.as_id(m ->> 'cardId') from jsonb_array_elements(change -> 'moves') m);
  elsif jsonb_typeof(change -> 'later') = 'array' then
    ids := ids || array(select private.as_id(id) from jsonb_array_elements_text(change -> 'later') id);
  end if;
  return (select coalesce(jsonb_agg(c order by c.rev), '[]') from public.cards c where id = any (ids));
end $$;
