-- The ledger is Discord's outbox. These tables say how far it has been posted, and when veiled entries became public.

create table public.discord_progress (
  campaign_id uuid primary key references public.campaigns on delete cascade,
  -- Which connection this is about. The webhook itself is in the campaign's links.
  hook_key text not null,
  -- The place of the last post that Discord took.
  cursor jsonb not null,
  -- The server instance that may post, until next_try.
  holder text,
  next_try timestamptz not null,
  failures integer not null default 0,
  problem text
);

-- What happened to this character from version `since` on became public at `version`.
create table public.reveals (
  campaign_id uuid not null references public.campaigns on delete cascade,
  version integer not null,
  character_id text not null,
  since integer not null,
  primary key (campaign_id, version, character_id)
);

alter table public.discord_progress enable row level security;
alter table public.reveals enable row level security;
revoke all on public.discord_progress, public.reveals from public, anon, authenticated, service_role;
grant select, insert, update on public.discord_progress to service_role;
grant select, insert on public.reveals to service_role;

-- A trigger, so that it is part of the commit that lifts the veil, however far behind the posts are.
create function public.note_reveal()
returns trigger language plpgsql set search_path = '' as $$
begin
  if tg_op = 'UPDATE' and new.data->'since' = old.data->'since' then return null; end if;
  insert into public.reveals
  select c.id, c.version, old.id, (old.data->>'since')::integer
  from public.campaigns c join public.records links on links.campaign_id = c.id and links.kind = 'links'
  where c.id = old.campaign_id and jsonb_typeof(links.data->'discord') = 'object'
  on conflict do nothing;
  return null;
end $$;

create trigger note_reveal after update or delete on public.records
  for each row when (old.kind = 'veils') execute function public.note_reveal();

-- Lets one instance post for p_seconds, and gives it the cursor. Otherwise says how long to wait.
create function public.claim_posts(
  p_campaign uuid, p_key text, p_start jsonb, p_not_before timestamptz, p_holder text, p_seconds integer
) returns jsonb language plpgsql set search_path = '' as $$
declare p public.discord_progress;
begin
  perform from public.records where campaign_id = p_campaign and kind = 'links' and data->'discord'->>'key' = p_key;
  if not found then return jsonb_build_object('waitMs', 0, 'held', false); end if;

  insert into public.discord_progress as d values (p_campaign, p_key, p_start, null, p_not_before)
  on conflict (campaign_id) do update
    set hook_key = p_key, cursor = p_start, holder = null, next_try = p_not_before, failures = 0, problem = null
    where d.hook_key <> p_key;
  select * into p from public.discord_progress where campaign_id = p_campaign for update;
  if p.next_try > clock_timestamp() then
    return jsonb_build_object(
      'waitMs', ceil(extract(epoch from p.next_try - clock_timestamp()) * 1000), 'held', p.holder is not null);
  end if;

  update public.discord_progress set holder = p_holder, next_try = clock_timestamp() + make_interval(secs => p_seconds)
  where campaign_id = p_campaign;
  return jsonb_build_object('cursor', p.cursor, 'failures', p.failures, 'problem', p.problem);
end $$;

-- Ends a claim. It does nothing once another instance has taken over.
create function public.settle_posts(
  p_campaign uuid, p_holder text, p_cursor jsonb, p_wait_ms integer, p_failures integer, p_problem text
) returns boolean language plpgsql set search_path = '' as $$
begin
  update public.discord_progress set holder = null, cursor = p_cursor, failures = p_failures, problem = p_problem,
    next_try = clock_timestamp() + make_interval(secs => p_wait_ms / 1000.0)
  where campaign_id = p_campaign and holder = p_holder;
  return found;
end $$;

create function public.read_reveals(p_campaign uuid, p_from integer)
returns jsonb language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(
    jsonb_build_object('version', version, 'characterId', character_id, 'since', since) order by version), '[]')
  from public.reveals where campaign_id = p_campaign and version >= p_from
$$;

create function public.read_post_problem(p_campaign uuid, p_key text)
returns text language sql stable set search_path = '' as $$
  select problem from public.discord_progress where campaign_id = p_campaign and hook_key = p_key
$$;

-- The campaigns that may have posts waiting.
create function public.list_posting()
returns jsonb language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(c.id), '[]')
  from public.campaigns c
  join public.records links on links.campaign_id = c.id and links.kind = 'links'
  left join public.discord_progress p on p.campaign_id = c.id and p.hook_key = links.data->'discord'->>'key'
  where jsonb_typeof(links.data->'discord') = 'object' and coalesce((p.cursor->>0)::integer, 0) <= c.version
$$;

do $$
declare f regprocedure;
begin
  for f in
    select oid from pg_proc where pronamespace = 'public'::regnamespace and proname in (
      'note_reveal', 'claim_posts', 'settle_posts', 'read_reveals', 'read_post_problem', 'list_posting')
  loop
    execute format('revoke all on function %s from public, anon, authenticated', f);
    execute format('grant execute on function %s to service_role', f);
  end loop;
end $$;
