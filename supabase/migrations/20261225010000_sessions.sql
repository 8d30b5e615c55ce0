-- An access token outlives its session by up to an hour. The session is looked up beside
-- membership, so that signing out, here or from another device, holds with the next statement.

create function private.session_has_ended() returns boolean
language plpgsql stable set search_path = '' as $$
declare
  claimed uuid := nullif(current_setting('request.jwt.claims', true), '')::jsonb ->> 'session_id';
begin
  if claimed is null then
    return false;
  end if;
  return not exists (select from auth.sessions where id = claimed);
end $$;

-- An ended session is an error, which the Data API answers with a 401. Null would say "not on the
-- team", and a tab that hears that drops its unsent changes.
create or replace function private.my_member_id() returns uuid
language plpgsql stable security definer set search_path = '' as $$
declare
  me uuid := (
    select id from public.members where user_id = (select auth.uid()) and removed_at is null
  );
begin
  if me is not null and private.session_has_ended() then
    raise sqlstate 'PT401' using message = 'This session has ended.';
  end if;
  return me;
end $$;

-- For policies, which must not raise: Realtime checks a row for all its subscribers in one statement.
create function private.may_read() returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return exists (
    select from public.members where user_id = (select auth.uid()) and removed_at is null
  ) and not private.session_has_ended();
end $$;

alter policy "Members read the team" on public.team using ((select private.may_read()));
alter policy "Members read members" on public.members using ((select private.may_read()));
alter policy "Members read cards" on public.cards using ((select private.may_read()));
alter policy "Members read history" on public.card_events using ((select private.may_read()));

revoke all on function private.session_has_ended, private.may_read
from public, anon, authenticated, service_role;
grant execute on function private.may_read to authenticated;
