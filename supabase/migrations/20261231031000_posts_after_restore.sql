-- A restore takes the cursor back with everything else, but not what Discord was told.

-- The version that the campaign last went back to. A line that says so follows that version's own posts.
alter table public.discord_progress add column restored_to integer;

create or replace function public.note_restore(p_backup_at timestamptz, p_dropped jsonb, p_reopened jsonb)
returns boolean language plpgsql set search_path = '' as $$
declare v_epoch bigint;
begin
  select greatest(max(epoch) + 1, extract(epoch from clock_timestamp()) * 1000) into v_epoch from public.restores;
  insert into public.restores values (v_epoch, p_backup_at, nullif(p_dropped, 'null'), p_reopened);
  update public.campaigns set epoch = v_epoch where epoch < v_epoch;

  -- What waited as the backup was taken has most likely been posted since, so the cursor goes past it.
  insert into public.discord_progress (campaign_id, hook_key, cursor, next_try, restored_to)
  select c.id, links.data->'discord'->>'key', jsonb_build_array(c.version, c.version + 1, 0), now(), c.version
  from public.campaigns c join public.records links on links.campaign_id = c.id and links.kind = 'links'
  where jsonb_typeof(links.data->'discord') = 'object'
  on conflict (campaign_id) do update set hook_key = excluded.hook_key, cursor = excluded.cursor, holder = null,
    next_try = excluded.next_try, failures = 0, problem = null, restored_to = excluded.restored_to;
  return true;
end $$;

create or replace function public.claim_posts(
  p_campaign uuid, p_key text, p_start jsonb, p_not_before timestamptz, p_holder text, p_seconds integer
) returns jsonb language plpgsql set search_path = '' as $$
declare p public.discord_progress;
begin
  perform from public.records where campaign_id = p_campaign and kind = 'links' and data->'discord'->>'key' = p_key;
  if not found then return jsonb_build_object('waitMs', 0, 'held', false); end if;

  insert into public.discord_progress as d values (p_campaign, p_key, p_start, null, p_not_before)
  on conflict (campaign_id) do update
    set hook_key = p_key, cursor = p_start, holder = null, next_try = p_not_before, failures = 0, problem = null,
      restored_to = null
    where d.hook_key <> p_key;
  select * into p from public.discord_progress where campaign_id = p_campaign for update;
  if p.next_try > clock_timestamp() then
    return jsonb_build_object(
      'waitMs', ceil(extract(epoch from p.next_try - clock_timestamp()) * 1000), 'held', p.holder is not null);
  end if;

  update public.discord_progress set holder = p_holder, next_try = clock_timestamp() + make_interval(secs => p_seconds)
  where campaign_id = p_campaign;
  return jsonb_build_object(
    'cursor', p.cursor, 'failures', p.failures, 'problem', p.problem, 'restoredTo', p.restored_to);
end $$;

create function public.read_post_progress(p_campaign uuid, p_key text)
returns jsonb language sql stable set search_path = '' as $$
  select jsonb_build_object('cursor', cursor, 'failures', failures, 'problem', problem, 'restoredTo', restored_to)
  from public.discord_progress where campaign_id = p_campaign and hook_key = p_key
$$;
revoke all on function public.read_post_progress(uuid, text) from public, anon, authenticated;
grant execute on function public.read_post_progress(uuid, text) to service_role;

drop function public.read_post_problem;
