-- A small schema of its own, so that these tests are about the stack and not about Tack's policies.
create table public.notes (
  id uuid primary key default gen_random_uuid(),
  owner uuid not null default auth.uid(),
  shared boolean not null default false,
  title text not null default '',
  body text not null default '',
  tags jsonb not null default '[]',
  due timestamptz,
  size int,
  unique (owner, title)
);
alter table public.notes enable row level security;
create policy read on public.notes for select using (shared or owner = auth.uid());
create policy write on public.notes using (owner = auth.uid());
grant all on public.notes to authenticated, service_role;

create table public.drafts (like public.notes including all);
alter table public.drafts enable row level security, replica identity full;
create policy own on public.drafts using (owner = auth.uid());
grant all on public.drafts to authenticated;

alter publication supabase_realtime add table public.notes, public.drafts;

create table public.passes (holder uuid, topic text, speaks boolean not null);
grant select on public.passes to authenticated;
grant all on public.passes to service_role;

create policy hear on realtime.messages for select to authenticated
using (exists (select from public.passes p where holder = auth.uid() and p.topic = realtime.topic()));
create policy speak on realtime.messages for insert to authenticated
with check (
  exists (select from public.passes p where holder = auth.uid() and p.topic = realtime.topic() and speaks)
);

create function public.caller() returns text language sql as $$ select auth.uid()::text $$;
create function public.echo(value jsonb) returns jsonb language sql as $$ select value $$;
create function public.shout(payload jsonb, topic text, private boolean default true, fail boolean default false)
returns void language plpgsql as $$
begin
  perform realtime.send(payload, 'say', topic, private);
  if fail then raise 'undone'; end if;
end $$;
create function public.count_to(n int) returns table (i int) language sql
as $$ select generate_series(1, n) $$;

insert into storage.buckets (id, name, public) values ('files', 'files', false);
insert into storage.buckets (id, name, file_size_limit, allowed_mime_types)
values ('icons', 'icons', 4, '{image/webp}');
create policy read on storage.objects for select to authenticated using (bucket_id = 'files');
