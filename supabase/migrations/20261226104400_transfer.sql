-- Reading and importing a long ledger a little at a time.

-- A page of the entries with p_after < version <= p_until, oldest first, that ends once it has cost p_bytes.
-- An entry costs its stored size as well as its text, since reading it is work even where little of it is sent.
-- Unless p_whole, before-images and dice are emptied: only an undo reads them, and they can dwarf the rest.
create or replace function public.read_entries(
  p_campaign uuid, p_after integer, p_until integer, p_bytes integer, p_whole boolean
) returns json language plpgsql stable set search_path = '' as $$
declare l record; v_row text; v_rows text[] := '{}'; v_cost bigint := 0;
begin
  for l in
    select version, request_key, entry, pg_column_size(entry) as size from public.ledger
    where campaign_id = p_campaign and version > p_after and version <= p_until order by version
  loop
    v_row := json_build_object(
      'entry', case
        when p_whole or l.entry->'before' = 'null' then l.entry else l.entry || '{"before": [], "rolls": {}}' end,
      'request', l.request_key,
      'undoneBy', public.undone_by(p_campaign, l.version));
    v_rows := v_rows || v_row;
    v_cost := v_cost + l.size + octet_length(v_row);
    exit when v_cost >= p_bytes;
  end loop;
  return ('[' || array_to_string(v_rows, ',') || ']')::json;
end $$;

-- For an import that is still arriving: how much it has been sent, and when it last was.
alter table public.campaigns
  add column import_bytes bigint not null default 0,
  add column touched_at timestamptz not null default now();

-- The lists of an export that did not fit its last request, as they were sent.
create table public.import_parts (
  campaign_id uuid not null references public.campaigns on delete cascade,
  hash text not null,
  part text not null,
  primary key (campaign_id, hash)
);
alter table public.import_parts enable row level security;
revoke all on public.import_parts from public, anon, authenticated, service_role;
grant select, insert, delete on public.import_parts to service_role;

-- Adds p_bytes of entries to an import that may hold p_most. Sending them twice is harmless, and counts once.
create function public.import_part(p_campaign uuid, p_entries jsonb, p_bytes integer, p_most bigint)
returns text language plpgsql set search_path = '' as $$
declare v_held bigint;
begin
  select import_bytes into v_held from public.campaigns where id = p_campaign and not whole for no key update;
  if not found then return 'unknown'; end if;
  if v_held + p_bytes > p_most then return 'full'; end if;
  insert into public.ledger (campaign_id, version, undoes, entry)
  select p_campaign, (e->>'version')::integer, (e->>'undoes')::integer, e from jsonb_array_elements(p_entries) e
  on conflict do nothing;
  if not found then p_bytes := 0; end if;
  update public.campaigns set import_bytes = v_held + p_bytes, touched_at = now() where id = p_campaign;
  return 'kept';
end $$;

-- Keeps some of an import's records until its last request, up to p_most bytes of them.
create function public.stage_records(p_campaign uuid, p_part text, p_most bigint)
returns text language plpgsql set search_path = '' as $$
begin
  update public.campaigns set touched_at = now() where id = p_campaign and not whole;
  if not found then return 'unknown'; end if;
  if (select sum(octet_length(part)) from public.import_parts where campaign_id = p_campaign and hash <> md5(p_part))
    + octet_length(p_part) > p_most then return 'full'; end if;
  insert into public.import_parts values (p_campaign, md5(p_part), p_part) on conflict do nothing;
  return 'kept';
end $$;

-- The staged part that follows p_after in the order of their hashes.
create function public.read_staged(p_campaign uuid, p_after text)
returns json language sql stable set search_path = '' as $$
  select json_build_object('hash', hash, 'part', part::json) from public.import_parts
  where campaign_id = p_campaign and hash > p_after order by hash limit 1
$$;

-- Drops an import that is not open yet, and says whether there was one. Of one that has opened, only its parts go.
create function public.cancel_import(p_campaign uuid)
returns boolean language plpgsql set search_path = '' as $$
begin
  delete from public.import_parts where campaign_id = p_campaign;
  delete from public.campaigns where id = p_campaign and not whole;
  return found;
end $$;

do $$
declare f regprocedure;
begin
  for f in
    select oid from pg_proc where pronamespace = 'public'::regnamespace and proname in (
      'read_entries', 'import_part', 'stage_records', 'read_staged', 'cancel_import')
  loop
    execute format('revoke all on function %s from public, anon, authenticated', f);
    execute format('grant execute on function %s to service_role', f);
  end loop;
end $$;
