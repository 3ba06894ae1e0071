-- Every function returns its outcome as a value: a raised exception would reach the app as a bare 500.

-- Adds to a fixed-window counter and says whether it is still within its allowance. A cost of 0 only looks.
create function public.spend(p_bucket text, p_cost integer, p_allowance integer, p_seconds integer)
returns boolean language plpgsql set search_path = '' as $$
declare v_used integer;
begin
  insert into public.rate_limits as r values (p_bucket, p_cost, now() + make_interval(secs => p_seconds))
  on conflict (bucket) do update set
    used = case when r.resets_at <= now() then p_cost else r.used + p_cost end,
    resets_at = case when r.resets_at <= now() then excluded.resets_at else r.resets_at end
  returning used into v_used;
  return v_used <= p_allowance;
end $$;

-- p_records is [{kind, id, data}], where null data deletes. p_codes, unless null, replaces the campaign's codes.
create function public.write_records(p_campaign uuid, p_records jsonb, p_codes jsonb)
returns void language plpgsql set search_path = '' as $$
declare r jsonb;
begin
  for r in select jsonb_array_elements(p_records) loop
    if r->'data' = 'null' then
      delete from public.records where campaign_id = p_campaign and kind = r->>'kind' and id = r->>'id';
    else
      insert into public.records values (p_campaign, r->>'kind', r->>'id', r->'data')
      on conflict (campaign_id, kind, id) do update set data = excluded.data;
    end if;
  end loop;
  if jsonb_typeof(p_codes) = 'array' then
    delete from public.codes where campaign_id = p_campaign;
    insert into public.codes select jsonb_array_elements_text(p_codes), p_campaign;
  end if;
end $$;

-- Starts a campaign that nobody can see until open_campaign, and sweeps what has expired.
create function public.begin_campaign(p_campaign uuid, p_format integer)
returns boolean language plpgsql set search_path = '' as $$
begin
  delete from public.campaigns where not whole and created_at < now() - interval '1 day';
  delete from public.rate_limits where resets_at < now();
  delete from public.presence where seen_at < now() - interval '1 day';
  insert into public.campaigns (id, format) values (p_campaign, p_format);
  return true;
end $$;

-- Adds imported entries to a campaign that is not open yet. Sending a part twice is harmless.
create function public.append_entries(p_campaign uuid, p_entries jsonb)
returns boolean language plpgsql set search_path = '' as $$
begin
  perform from public.campaigns where id = p_campaign and not whole for update;
  if not found then return false; end if;
  insert into public.ledger (campaign_id, version, undoes, entry)
  select p_campaign, (e->>'version')::integer, (e->>'undoes')::integer, e from jsonb_array_elements(p_entries) e
  on conflict do nothing;
  return true;
end $$;

-- Makes a campaign appear, but only if its ledger holds exactly the entries 1 to p_version.
create function public.open_campaign(p_campaign uuid, p_version integer, p_records jsonb, p_codes jsonb)
returns jsonb language plpgsql set search_path = '' as $$
declare v_count integer; v_last integer;
begin
  perform from public.campaigns where id = p_campaign and not whole for update;
  if not found then return jsonb_build_object('outcome', 'unknown'); end if;
  select count(*), coalesce(max(version), 0) into v_count, v_last from public.ledger where campaign_id = p_campaign;
  if v_count <> p_version or v_last <> p_version then
    return jsonb_build_object('outcome', 'incomplete', 'entries', v_count);
  end if;
  perform public.write_records(p_campaign, p_records, p_codes);
  update public.campaigns set whole = true, version = p_version where id = p_campaign;
  return jsonb_build_object('outcome', 'opened');
end $$;

-- One snapshot of a campaign. The records are left out when the caller already holds this version.
create function public.load_campaign(p_campaign uuid, p_known integer)
returns jsonb language plpgsql stable set search_path = '' as $$
begin
  return (
    select jsonb_build_object('format', c.format, 'version', c.version, 'records',
      case when c.version is distinct from p_known then (
        select jsonb_agg(jsonb_build_object('kind', r.kind, 'id', r.id, 'data', r.data) order by r.kind, r.id)
        from public.records r where r.campaign_id = c.id
      ) end)
    from public.campaigns c where c.id = p_campaign and c.whole
  );
end $$;

create function public.find_request(p_campaign uuid, p_key text)
returns jsonb language plpgsql stable set search_path = '' as $$
begin
  return (
    select jsonb_build_object('hash', request_hash, 'entry', entry)
    from public.ledger where campaign_id = p_campaign and request_key = p_key
  );
end $$;

-- The only way a live campaign changes. p_sends is [{topics, payload}].
create function public.commit_entry(
  p_campaign uuid, p_entry jsonb, p_key text, p_hash text, p_records jsonb, p_codes jsonb,
  p_sends jsonb, p_private boolean, p_bucket text, p_allowance integer
) returns text language plpgsql set search_path = '' as $$
declare v_version integer := (p_entry->>'version')::integer; v_current integer;
begin
  select version into v_current from public.campaigns where id = p_campaign and whole for no key update;
  if v_current is distinct from v_version - 1 then return 'conflict'; end if;
  if p_key is not null then
    perform from public.ledger where campaign_id = p_campaign and request_key = p_key;
    if found then return 'repeat'; end if;
  end if;
  if p_bucket is not null then
    if not public.spend(p_bucket, 1, p_allowance, 60) then return 'limited'; end if;
  end if;

  update public.campaigns set version = v_version where id = p_campaign;
  insert into public.ledger values (p_campaign, v_version, p_key, p_hash, (p_entry->>'undoes')::integer, p_entry);
  perform public.write_records(p_campaign, p_records, p_codes);
  perform realtime.send(s->'payload', 'change', topic, p_private)
  from jsonb_array_elements(p_sends) s, jsonb_array_elements_text(s->'topics') topic;
  return 'committed';
end $$;

-- The entries with p_after < version <= p_until, oldest first.
-- Versions have no gaps, so the page is a range of the primary key however long the ledger is.
create function public.read_ledger(p_campaign uuid, p_after integer, p_until integer)
returns json language plpgsql stable set search_path = '' as $$
begin
  return (
    select coalesce(json_agg(json_build_object('entry', l.entry, 'undoneBy', (
      select u.version from public.ledger u where u.campaign_id = p_campaign and u.undoes = l.version
    )) order by l.version), '[]')
    from public.ledger l where l.campaign_id = p_campaign and l.version > p_after and l.version <= p_until
  );
end $$;

-- What an undo needs to know: the entry, and the latest later entry still in force that touched the same records.
create function public.read_rewind(p_campaign uuid, p_version integer)
returns jsonb language plpgsql stable set search_path = '' as $$
declare v_target jsonb; v_footprint text[];
begin
  select entry into v_target from public.ledger where campaign_id = p_campaign and version = p_version;
  if not found then return null; end if;
  v_footprint := array(select jsonb_array_elements_text(v_target->'footprint'));
  return jsonb_build_object(
    'target', v_target,
    'undoneBy', (select version from public.ledger where campaign_id = p_campaign and undoes = p_version),
    'blocker', (
      select l.entry from public.ledger l
      where l.campaign_id = p_campaign and l.version > p_version and l.entry->'footprint' ?| v_footprint
        and (select u.version from public.ledger u where u.campaign_id = p_campaign and u.undoes = l.version) is null
      order by l.version desc limit 1
    ));
end $$;

create function public.find_code(p_code text)
returns uuid language sql stable set search_path = '' as $$
  select campaign_id from public.codes where code = p_code
$$;

-- Notes that a seat is here, and lists the seats seen within p_seconds.
create function public.mark_present(p_campaign uuid, p_seat text, p_seconds integer)
returns jsonb language plpgsql set search_path = '' as $$
begin
  insert into public.presence values (p_campaign, p_seat, now())
  on conflict (campaign_id, seat_id) do update set seen_at = now();
  return (
    select jsonb_agg(seat_id) from public.presence
    where campaign_id = p_campaign and seen_at > now() - make_interval(secs => p_seconds)
  );
end $$;

create function public.list_campaigns()
returns jsonb language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object('id', c.id, 'name', r.data->>'name') order by c.created_at), '[]')
  from public.campaigns c join public.records r on r.campaign_id = c.id and r.kind = 'table'
$$;

-- Tells each open screen to look again, so that it learns the campaign is gone.
create function public.delete_campaign(p_campaign uuid, p_topics jsonb, p_private boolean)
returns boolean language plpgsql set search_path = '' as $$
declare v_version integer;
begin
  delete from public.campaigns where id = p_campaign returning version into v_version;
  if not found then return false; end if;
  delete from public.presence where campaign_id = p_campaign;
  perform realtime.send(jsonb_build_object('version', v_version + 1), 'change', topic, p_private)
  from jsonb_array_elements_text(p_topics) topic;
  return true;
end $$;

do $$
declare f regprocedure;
begin
  for f in
    select oid from pg_proc where pronamespace = 'public'::regnamespace and proname in (
      'spend', 'write_records', 'begin_campaign', 'append_entries', 'open_campaign', 'load_campaign', 'find_request',
      'commit_entry', 'read_ledger', 'read_rewind', 'find_code', 'mark_present', 'list_campaigns', 'delete_campaign')
  loop
    execute format('revoke all on function %s from public, anon, authenticated', f);
    execute format('grant execute on function %s to service_role', f);
  end loop;
end $$;
