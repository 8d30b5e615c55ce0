-- Realtime sends every written row to every subscriber, and ignores a publication's row filter. It
-- does honour a subscriber's own, so each card says which write of its transaction it was. A tab
-- asks for the first few, and pulls the rest.
alter table public.cards add nth_write int not null default 1;

create function private.number_write() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.nth_write := coalesce(nullif(current_setting('tack.card_writes', true), '')::int, 0) + 1;
  perform set_config('tack.card_writes', new.nth_write::text, true);
  return new;
end $$;

revoke all on function private.number_write from public, anon, authenticated, service_role;

create trigger number_write before insert or update on public.cards
for each row execute function private.number_write();
