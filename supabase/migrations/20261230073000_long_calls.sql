-- A deleted campaign is gone for everyone at once. Its ledger is then erased a little at a time, since the embedded
-- database serves no other table during a call. If that is cut short, the rest goes as an abandoned import does.
alter table public.campaigns add column deleted boolean not null default false;

-- Makes a campaign appear, but only if its ledger holds exactly the entries 1 to p_version. A deleted one stays shut,
-- or whoever knew its id could finish it as an import and read its ledger.
create or replace function public.open_campaign(p_campaign uuid, p_version integer, p_records jsonb, p_codes jsonb)
returns jsonb language plpgsql set search_path = '' as $$
declare v_count integer; v_last integer;
begin
  perform from public.campaigns where id = p_campaign and not whole and not deleted for update;
  if not found then return jsonb_build_object('outcome', 'unknown'); end if;
  select count(*), coalesce(max(version), 0) into v_count, v_last from public.ledger where campaign_id = p_campaign;
  if v_count <> p_version or v_last <> p_version then
    return jsonb_build_object('outcome', 'incomplete', 'entries', v_count);
  end if;
  perform public.write_records(p_campaign, p_records, p_codes);
  update public.campaigns set whole = true, version = p_version where id = p_campaign;
  return jsonb_build_object('outcome', 'opened');
end $$;

-- Erases about 1 MB of a deleted campaign, and says whether any is left. The app itself may not delete an entry.
create function public.erase_entries(p_campaign uuid)
returns boolean language plpgsql security definer set search_path = '' as $$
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
  -- A damaged page cannot be erased. What is left stays out of sight, and is dated so that no sweep stumbles on it.
  update public.campaigns set created_at = 'infinity', touched_at = 'infinity' where id = p_campaign;
  return false;
end $$;

-- Without statistics, the planner would read and sort the whole ledger on each call instead of walking its index.
alter function public.erase_entries set enable_sort = off;

revoke all on function public.erase_entries from public, anon, authenticated;
grant execute on function public.erase_entries to service_role;

-- Tells each open screen to look again, so that it learns the campaign is gone. A screen ignores a message from an
-- older epoch than its own, so this one names the campaign's.
create or replace function public.delete_campaign(p_campaign uuid, p_topics jsonb, p_private boolean)
returns boolean language plpgsql set search_path = '' as $$
declare c public.campaigns;
begin
  update public.campaigns set whole = false, deleted = true where id = p_campaign returning * into c;
  if not found then return false; end if;
  delete from public.records where campaign_id = p_campaign;
  delete from public.codes where campaign_id = p_campaign;
  delete from public.presence where campaign_id = p_campaign;
  perform public.erase_entries(p_campaign);
  perform realtime.send(
    jsonb_strip_nulls(jsonb_build_object('version', c.version + 1, 'epoch', nullif(c.epoch, 0))),
    'change', topic, p_private)
  from jsonb_array_elements_text(p_topics) topic;
  return true;
end $$;

-- Drops an import that is not open yet, and says whether there was one. Of one that has opened, only its parts go.
create or replace function public.cancel_import(p_campaign uuid)
returns boolean language plpgsql set search_path = '' as $$
begin
  delete from public.import_parts where campaign_id = p_campaign;
  update public.campaigns set deleted = true where id = p_campaign and not whole;
  if not found then return false; end if;
  perform public.erase_entries(p_campaign);
  return true;
exception when disk_full then
  -- Marking a row takes room, and deleting it takes none.
  delete from public.campaigns where id = p_campaign and not whole;
  return found;
end $$;

-- These can take long for a large campaign. Supabase's Data API cuts a call off at 8 seconds, unless the function says
-- otherwise. "create or replace" drops this setting, so repeat it there.
alter function public.begin_campaign set statement_timeout = '120s';
alter function public.open_campaign set statement_timeout = '120s';
alter function public.cancel_import set statement_timeout = '120s';
alter function public.delete_campaign set statement_timeout = '120s';
alter function public.erase_entries set statement_timeout = '120s';
