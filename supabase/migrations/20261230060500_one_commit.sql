-- A screen numbers its taps and sends them in order. None up to `through` may apply any more.
create table public.closed_taps (
  campaign_id uuid not null references public.campaigns on delete cascade,
  -- The seat's id, a space, and the screen's name.
  screen text not null,
  through integer not null,
  -- What tap number `through` was answered with, for a screen that never heard it.
  refusal jsonb not null,
  closed_at timestamptz not null default clock_timestamp(),
  primary key (campaign_id, screen)
);
alter table public.closed_taps enable row level security;
revoke all on public.closed_taps from public, anon, authenticated, service_role;
grant select, insert, update, delete on public.closed_taps to service_role;

-- Makes sure that a tap never applies, and gives the refusal that stands for it. Null if it has applied already.
create function public.close_tap(
  p_campaign uuid, p_key text, p_screen text, p_number integer, p_refusal jsonb, p_screens_kept integer
) returns jsonb language plpgsql set search_path = '' as $$
begin
  -- The lock that a commit takes, so that a copy of the tap is either in the ledger by now or will find it closed.
  perform from public.campaigns where id = p_campaign for no key update;
  if not found then return p_refusal; end if;
  perform from public.ledger where campaign_id = p_campaign and request_key = p_key;
  if found then return null; end if;

  insert into public.closed_taps as c values (p_campaign, p_screen, p_number, p_refusal)
  on conflict (campaign_id, screen) do update
  set through = p_number, refusal = p_refusal, closed_at = excluded.closed_at where c.through < p_number;
  delete from public.closed_taps where campaign_id = p_campaign and screen in (
    select screen from public.closed_taps
    where campaign_id = p_campaign and split_part(screen, ' ', 1) = split_part(p_screen, ' ', 1)
    order by closed_at desc offset p_screens_kept);
  return coalesce(
    (select refusal from public.closed_taps where campaign_id = p_campaign and screen = p_screen and through = p_number),
    p_refusal);
end $$;

drop function public.commit_change;

-- The only way a live campaign changes. p_sends is [{topics, payload}].
-- It stamps the campaign with the format of what was written, so a server of an older release stops at its next load.
create function public.commit_change(
  p_campaign uuid, p_epoch bigint, p_format integer, p_entry jsonb, p_key text, p_hash text, p_records jsonb,
  p_codes jsonb, p_sends jsonb, p_private boolean, p_bucket text, p_allowance integer,
  -- With defaults, so that the release before can still commit while a deploy is under way.
  p_screen text default null, p_number integer default null
) returns text language plpgsql set search_path = '' as $$
declare v_version integer := (p_entry->>'version')::integer; v_current integer;
begin
  select version into v_current from public.campaigns
  where id = p_campaign and epoch = p_epoch and whole for no key update;
  if v_current is distinct from v_version - 1 then return 'conflict'; end if;
  if p_key is not null then
    perform from public.ledger where campaign_id = p_campaign and request_key = p_key;
    if found then return 'repeat'; end if;
    perform from public.closed_taps where campaign_id = p_campaign and screen = p_screen and through >= p_number;
    if found then return 'closed'; end if;
  end if;
  if p_bucket is not null then
    if not public.spend(p_bucket, 1, p_allowance, 60) then return 'limited'; end if;
  end if;

  update public.campaigns set version = v_version, format = greatest(format, p_format) where id = p_campaign;
  insert into public.ledger values (p_campaign, v_version, p_key, p_hash, (p_entry->>'undoes')::integer, p_entry);
  perform public.write_records(p_campaign, p_records, p_codes);
  perform realtime.send(s->'payload', 'change', topic, p_private)
  from jsonb_array_elements(p_sends) s, jsonb_array_elements_text(s->'topics') topic;
  return 'committed';
end $$;

revoke all on function public.close_tap, public.commit_change from public, anon, authenticated;
grant execute on function public.close_tap, public.commit_change to service_role;

-- A start that is sent again has the same id, and may find that its first try got this far.
create or replace function public.begin_campaign(p_campaign uuid, p_format integer)
returns boolean language plpgsql set search_path = '' as $$
begin
  delete from public.campaigns where not whole and created_at < now() - interval '1 day';
  delete from public.rate_limits where resets_at < now();
  delete from public.presence where seen_at < now() - interval '1 day';
  insert into public.campaigns (id, format) values (p_campaign, p_format) on conflict do nothing;
  return true;
end $$;

-- Nothing calls these.
drop function public.commit_entry;
drop function public.append_entries;
drop function public.load_campaign;
drop function public.read_ledger;
drop function public.read_rewind;
