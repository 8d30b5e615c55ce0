-- The version of the newest migration, for `tack doctor`.
create or replace function private.schema_version() returns text
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_service();
  return '20261225090000';
end $$;
