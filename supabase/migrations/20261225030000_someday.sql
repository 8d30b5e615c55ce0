-- A card in Someday keeps a real day, so a program that reads `day` still gets a date.
alter table public.cards add column someday boolean not null default false;

create index cards_in_someday on public.cards (done) where someday and deleted_at is null;

-- A day as `YYYY-MM-DD`, or `someday`.
create function private.place_of(card public.cards) returns text
language sql stable set search_path = ''
return case when card.someday then 'someday' else to_char(card.day, 'YYYY-MM-DD') end;

-- The place whose limit a card counts towards, if any. Someday counts only its open cards.
create function private.counted_in(card public.cards) returns text
language sql stable set search_path = ''
return case
  when card.deleted_at is null and not (card.someday and card.done) then private.place_of(card)
end;

create function private.someday_count() returns bigint
language plpgsql stable set search_path = '' as $$
begin
  return (select count(*) from public.cards where someday and deleted_at is null and not done);
end $$;

create function private.is_full(target date) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return (
    select count(*) >= 500 from public.cards where day = target and deleted_at is null and not someday
  );
end $$;

drop function private.require_room_on;

-- `before` is null for a new card.
create function private.require_room(before public.cards, after public.cards) returns void
language plpgsql stable set search_path = '' as $$
declare
  place text := private.counted_in(after);
begin
  if place is null or place = private.counted_in(before) then
    return;
  elsif after.someday then
    perform private.refuse_if(private.someday_count() >= 500, 'someday_full');
  else
    perform private.refuse_if(private.is_full(after.day), 'day_full');
  end if;
end $$;

create function private.load_someday() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  if private.my_member_id() is null then
    return null;
  end if;
  return private.board_head() || jsonb_build_object('cards', (
    select coalesce(jsonb_agg(c order by c.position, c.id), '[]')
    from public.cards c where c.someday and c.deleted_at is null
  ));
end $$;

create function public.load_someday() returns jsonb
language sql stable set search_path = '' return private.load_someday();

revoke all on function
  private.place_of, private.counted_in, private.someday_count, private.is_full,
  private.require_room, private.load_someday, public.load_someday
from public, anon, authenticated, service_role;
grant execute on function private.load_someday, public.load_someday to authenticated;
