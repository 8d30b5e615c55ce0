create or replace function private.team_and_members() returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return jsonb_build_object(
    'team', (
      select jsonb_build_object('name', name, 'room', room, 'someday_count', private.someday_count())
      from public.team
    ),
    'members', (select coalesce(jsonb_agg(m order by m.email), '[]') from public.members m)
  );
end $$;

create or replace function private.load_weeks(weeks date[]) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  days date[] := array(select monday + n from unnest(weeks) monday, generate_series(0, 4) n);
begin
  if private.my_member_id() is null then
    return null;
  end if;
  return private.board_head() || jsonb_build_object('cards', (
    select coalesce(jsonb_agg(c order by c.day, c.position, c.id), '[]')
    from public.cards c where c.day = any (days) and c.deleted_at is null and not c.someday
  ));
end $$;
