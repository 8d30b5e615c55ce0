-- Asks every open tab to catch up. It says nothing more, because it also reaches those whom row
-- events no longer do: Realtime keeps a removed or signed-out member on a channel they have joined.
create function private.send_check() returns void
language plpgsql set search_path = '' as $$
begin
  perform realtime.send('{}'::jsonb, 'check', 'changes', true);
end $$;

create function private.team_changed() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.send_check();
  return null;
end $$;

-- A removal and a restore both change the room.
create trigger announce after update on public.team
for each row when (new.name <> old.name or new.room <> old.room)
execute function private.team_changed();

-- For the server, once it has had Auth end some sessions.
create function private.prompt_check() returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_service();
  perform private.send_check();
end $$;

create function public.prompt_check() returns void
language sql set search_path = '' return private.prompt_check();

create function private.rename_team(raw text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  cleaned text := private.clean_line(raw);
  refusal text := private.name_refusal(cleaned);
begin
  if private.begin_write() is null then
    return null;
  end if;
  if refusal is null then
    update public.team set name = cleaned where id;
  end if;
  return jsonb_build_object('refusal', refusal);
end $$;

create function public.rename_team(name text) returns jsonb
language sql set search_path = '' return private.rename_team(name);

revoke all on function
  private.send_check, private.team_changed, private.prompt_check, public.prompt_check,
  private.rename_team, public.rename_team
from public, anon, authenticated, service_role;
grant execute on function public.prompt_check, private.prompt_check to service_role;
grant execute on function public.rename_team, private.rename_team to authenticated;
