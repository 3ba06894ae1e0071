-- After a restore, a version number may stand for other entries than before. An epoch tells the histories apart.

-- 0 until the first restore, and then the time of the latest, in milliseconds.
alter table public.campaigns add column epoch bigint not null default 0;

create table public.restores (
  epoch bigint primary key,
  backup_at timestamptz not null,
  -- The ids of the campaigns that the backup lacked, or null if the database that it replaced could not be read.
  dropped jsonb,
  -- The ids of the campaigns whose seats and links went back too.
  reopened jsonb not null
);
alter table public.restores enable row level security;
revoke all on public.restores from public, anon, authenticated, service_role;
grant select, insert on public.restores to service_role;

-- Called once on a restored database, before anyone plays on it.
create function public.note_restore(p_backup_at timestamptz, p_dropped jsonb, p_reopened jsonb)
returns boolean language plpgsql set search_path = '' as $$
declare v_epoch bigint;
begin
  select greatest(max(epoch) + 1, extract(epoch from clock_timestamp()) * 1000) into v_epoch from public.restores;
  insert into public.restores values (v_epoch, p_backup_at, nullif(p_dropped, 'null'), p_reopened);
  update public.campaigns set epoch = v_epoch where epoch < v_epoch;
  return true;
end $$;

-- One snapshot of a campaign. The records are left out when the caller already holds this epoch and version.
-- A campaign that is not here has no version, and its restore is the one that may have dropped it.
create function public.read_campaign(p_campaign uuid, p_epoch bigint, p_version integer)
returns json language plpgsql stable set search_path = '' as $$
declare c public.campaigns; r public.restores; v_records json;
begin
  select * into c from public.campaigns where id = p_campaign and whole;
  if not found then
    select * into r from public.restores where dropped is null or dropped ? p_campaign::text order by epoch desc limit 1;
  elsif c.epoch > 0 then
    select * into r from public.restores where epoch = c.epoch;
  end if;
  if (c.epoch, c.version) is distinct from (p_epoch, p_version) then
    select json_agg(json_build_object('kind', kind, 'id', id, 'data', data) order by kind, id) into v_records
    from public.records where campaign_id = c.id;
  end if;
  return json_build_object('format', c.format, 'version', c.version, 'records', v_records, 'restore',
    case when r.epoch is not null then json_build_object(
      'epoch', r.epoch, 'backupAt', r.backup_at,
      'dropped', r.dropped ? p_campaign::text, 'reopened', r.reopened ? p_campaign::text) end);
end $$;

-- commit_entry, but only within one epoch. It also stamps the campaign with the format of what was written,
-- which makes a server of an older release stop at its next load.
create function public.commit_change(
  p_campaign uuid, p_epoch bigint, p_format integer, p_entry jsonb, p_key text, p_hash text, p_records jsonb,
  p_codes jsonb, p_sends jsonb, p_private boolean, p_bucket text, p_allowance integer
) returns text language plpgsql set search_path = '' as $$
declare v_format integer; v_outcome text;
begin
  select format into v_format from public.campaigns where id = p_campaign and epoch = p_epoch for no key update;
  if not found then return 'conflict'; end if;
  v_outcome := public.commit_entry(
    p_campaign, p_entry, p_key, p_hash, p_records, p_codes, p_sends, p_private, p_bucket, p_allowance);
  if v_outcome = 'committed' and v_format < p_format then
    update public.campaigns set format = p_format where id = p_campaign;
  end if;
  return v_outcome;
end $$;

-- Repeats a campaign's version, for the screens that missed its last change.
create function public.send_echo(p_topics jsonb, p_payload jsonb, p_private boolean)
returns boolean language plpgsql set search_path = '' as $$
begin
  perform realtime.send(p_payload, 'echo', topic, p_private) from jsonb_array_elements_text(p_topics) topic;
  return true;
end $$;

do $$
declare f regprocedure;
begin
  for f in
    select oid from pg_proc where pronamespace = 'public'::regnamespace and proname in (
      'note_restore', 'read_campaign', 'commit_change', 'send_echo')
  loop
    execute format('revoke all on function %s from public, anon, authenticated', f);
    execute format('grant execute on function %s to service_role', f);
  end loop;
end $$;
