-- A deleted campaign with a damaged page, which cannot be erased. It stays out of sight, and every sweep passes it by.
alter table public.campaigns add column unerasable boolean not null default false;
update public.campaigns set unerasable = true, created_at = now(), touched_at = now() where created_at = 'infinity';

-- A start that is sent again has the same id, and may find that its first try got this far.
create or replace function public.begin_campaign(p_campaign uuid, p_format integer)
returns boolean language plpgsql set search_path = '' set statement_timeout = '120s' as $$
begin
  delete from public.campaigns where not whole and not unerasable and created_at < now() - interval '1 day';
  delete from public.rate_limits where resets_at < now();
  delete from public.presence where seen_at < now() - interval '1 day';
  insert into public.campaigns (id, format) values (p_campaign, p_format) on conflict do nothing;
  return true;
end $$;

-- Erases about 1 MB of a deleted campaign, and says whether any is left. The app itself may not delete an entry.
-- Without statistics, the planner would read and sort the whole ledger on each call instead of walking its index.
create or replace function public.erase_entries(p_campaign uuid)
returns boolean language plpgsql security definer
set search_path = '' set statement_timeout = '120s' set enable_sort = off as $$
declare l record; v_cost bigint := 0;
begin
  perform from public.campaigns where id = p_campaign and deleted for update;
  if not found then return false; end if;
  for l in select version, pg_column_size(entry) as size from public.ledger where campaign_id = p_campaign order by version
  loop
    v_cost := v_cost + l.size + 200;
    if v_cost >= 1000000 then
      delete from public.ledger where campaign_id = p_campaign and version <= l.version;
      return true;
    end if;
  end loop;
  delete from public.campaigns where id = p_campaign;
  return false;
exception when internal_error then
  update public.campaigns set unerasable = true where id = p_campaign;
  return false;
end $$;

-- Takes a campaign or an import out of everyone's sight. Answers 'erased', or 'erasing' if erase_entries has more to do.
create function public.start_erasing(p_campaign uuid)
returns text language plpgsql set search_path = '' as $$
begin
  update public.campaigns set whole = false, deleted = true where id = p_campaign;
  delete from public.records where campaign_id = p_campaign;
  delete from public.codes where campaign_id = p_campaign;
  return case when public.erase_entries(p_campaign) then 'erasing' else 'erased' end;
exception when disk_full then
  -- Marking a row takes room, and deleting it takes none.
  delete from public.campaigns where id = p_campaign;
  return 'erased';
end $$;

drop function public.delete_campaign;

-- Answers 'unknown', or as start_erasing does. Tells each open screen to look again, so that it learns the campaign is
-- gone. A screen ignores a message from an older epoch than its own, so this one names the campaign's.
create function public.delete_campaign(p_campaign uuid, p_topics jsonb, p_private boolean)
returns text language plpgsql set search_path = '' set statement_timeout = '120s' as $$
declare c public.campaigns;
begin
  select * into c from public.campaigns where id = p_campaign for update;
  if not found then return 'unknown'; end if;
  delete from public.presence where campaign_id = p_campaign;
  perform realtime.send(
    jsonb_strip_nulls(jsonb_build_object('version', c.version + 1, 'epoch', nullif(c.epoch, 0))),
    'change', topic, p_private)
  from jsonb_array_elements_text(p_topics) topic;
  return public.start_erasing(p_campaign);
end $$;

drop function public.cancel_import;

-- Drops an import that is not open yet, and answers as delete_campaign does. Of one that has opened, only its parts go.
create function public.cancel_import(p_campaign uuid)
returns text language plpgsql set search_path = '' set statement_timeout = '120s' as $$
begin
  delete from public.import_parts where campaign_id = p_campaign;
  perform from public.campaigns where id = p_campaign and not whole for update;
  if not found then return 'unknown'; end if;
  return public.start_erasing(p_campaign);
end $$;

drop function public.note_restore;

-- Called once on a restored database, before anyone plays on it. p_posted holds the rows of discord_progress in the
-- database that it replaces, if that could be read.
create function public.note_restore(p_backup_at timestamptz, p_dropped jsonb, p_reopened jsonb, p_posted jsonb default '[]')
returns boolean language plpgsql set search_path = '' as $$
declare v_epoch bigint;
begin
  select greatest(max(epoch) + 1, extract(epoch from clock_timestamp()) * 1000) into v_epoch from public.restores;
  insert into public.restores values (v_epoch, p_backup_at, nullif(p_dropped, 'null'), p_reopened);
  update public.campaigns set epoch = v_epoch where epoch < v_epoch;

  -- Posting goes on from where it had got to, and at the latest from the backup's end. When a restore is being undone,
  -- the backup's own cursor is the further one. Where p_posted does not say, all of the backup has most likely been posted.
  insert into public.discord_progress (campaign_id, hook_key, cursor, next_try, restored_to)
  select c.id, hook.key,
    least(
      jsonb_build_array(c.version, c.version + 1, 0),
      case when posted.cursor is not null then greatest(posted.cursor, in_backup.cursor) end),
    now(), c.version
  from public.campaigns c
  join public.records links on links.campaign_id = c.id and links.kind = 'links'
  cross join lateral (select links.data->'discord'->>'key' as key) hook
  left join jsonb_populate_recordset(null::public.discord_progress, p_posted) posted
    on posted.campaign_id = c.id and posted.hook_key = hook.key
  left join public.discord_progress in_backup on in_backup.campaign_id = c.id and in_backup.hook_key = hook.key
  where jsonb_typeof(links.data->'discord') = 'object'
  on conflict (campaign_id) do update set hook_key = excluded.hook_key, cursor = excluded.cursor, holder = null,
    next_try = excluded.next_try, failures = 0, problem = null, restored_to = excluded.restored_to;
  return true;
end $$;

revoke all on function public.start_erasing, public.delete_campaign, public.cancel_import, public.note_restore
  from public, anon, authenticated;
grant execute on function public.start_erasing, public.delete_campaign, public.cancel_import, public.note_restore
  to service_role;
