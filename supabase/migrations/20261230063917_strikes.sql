-- A replay stores only the plays that it changes. Where an earlier replay held one, this table says that it has left.
create table public.strikes (
  campaign_id uuid not null references public.campaigns on delete cascade,
  version integer not null,
  by_version integer not null,
  plays jsonb not null,
  primary key (campaign_id, version, by_version)
);
alter table public.strikes enable row level security;
revoke all on public.strikes from public, anon, authenticated, service_role;
grant select, insert on public.strikes to service_role;

-- A correction strikes a play out only for a reader who may see one of its notices about that play. This table puts
-- those notices at hand when the play's own entry is read.
create table public.notices (
  campaign_id uuid not null references public.campaigns on delete cascade,
  play integer not null,
  by_version integer not null,
  notices jsonb not null,
  primary key (campaign_id, play, by_version)
);
alter table public.notices enable row level security;
revoke all on public.notices from public, anon, authenticated, service_role;
grant select, insert on public.notices to service_role;

insert into public.notices
select l.campaign_id, (e->>'version')::integer, l.version, jsonb_agg(e)
from public.ledger l, jsonb_array_elements(l.entry->'events') e
where l.undoes is not null and e->>'type' = 'undone' group by 1, 2, 3;

-- A trigger, so that a commit and an import both fill these tables.
create function public.note_strikes()
returns trigger language plpgsql set search_path = '' as $$
begin
  insert into public.strikes
  select new.campaign_id, (s->>'entry')::integer, new.version, s->'plays' from jsonb_array_elements(new.entry->'strikes') s
  on conflict do nothing;
  insert into public.notices
  select new.campaign_id, (e->>'version')::integer, new.version, jsonb_agg(e)
  from jsonb_array_elements(new.entry->'events') e where e->>'type' = 'undone' group by 2
  on conflict do nothing;
  return null;
end $$;
revoke all on function public.note_strikes from public, anon, authenticated;
grant execute on function public.note_strikes to service_role;

create trigger note_strikes after insert on public.ledger
  for each row when (new.entry ? 'undoes') execute function public.note_strikes();

-- Undoing an amendment brings back what it amended, which can then be undone a second time.
drop index public.ledger_undoes;
create index ledger_undoes on public.ledger (campaign_id, undoes) where undoes is not null;

-- The first entry that undid, amended or replaced this one.
create or replace function public.undone_by(p_campaign uuid, p_version integer)
returns integer language plpgsql stable set search_path = '' as $$
begin
  return least(
    (select by_version from public.replacements where campaign_id = p_campaign and version = p_version),
    (select min(version) from public.ledger where campaign_id = p_campaign and undoes = p_version));
end $$;

-- A page of the entries with p_after < version <= p_until, oldest first, that ends once it has cost p_bytes.
-- An entry costs its stored size as well as its text, since reading it is work even where little of it is sent.
-- Unless p_whole, before-images and dice are emptied: only an undo reads them, and they can dwarf the rest.
create or replace function public.read_entries(
  p_campaign uuid, p_after integer, p_until integer, p_bytes integer, p_whole boolean
) returns json language plpgsql stable set search_path = '' as $$
declare l record; v_row text; v_rows text[] := '{}'; v_cost bigint := 0; v_strikes json;
  v_undone_by integer; v_notices json;
begin
  for l in
    select version, request_key, entry, pg_column_size(entry) as size from public.ledger
    where campaign_id = p_campaign and version > p_after and version <= p_until order by version
  loop
    v_strikes := null;
    if l.entry ? 'replayed' then
      select json_agg(json_build_object('by', s.by_version, 'plays', s.plays)) into v_strikes
      from public.strikes s where s.campaign_id = p_campaign and s.version = l.version;
    end if;
    v_undone_by := public.undone_by(p_campaign, l.version);
    v_notices := null;
    if v_undone_by is not null or v_strikes is not null then
      select json_agg(json_build_object('play', n.play, 'by', n.by_version, 'notices', n.notices) order by n.by_version)
      into v_notices from public.notices n
      where n.campaign_id = p_campaign and n.by_version > l.version and n.play = any (l.version || array(
        select p::integer from json_array_elements(v_strikes) s, json_array_elements_text(s->'plays') p));
    end if;
    v_row := json_build_object(
      'entry', case
        when p_whole or l.entry->'before' = 'null' then l.entry else l.entry || '{"before": [], "rolls": {}}' end,
      'request', l.request_key,
      'undoneBy', v_undone_by,
      'notices', coalesce(v_notices, '[]'),
      'strikes', coalesce(v_strikes, '[]'));
    v_rows := v_rows || v_row;
    v_cost := v_cost + l.size + octet_length(v_row);
    exit when v_cost >= p_bytes;
  end loop;
  return ('[' || array_to_string(v_rows, ',') || ']')::json;
end $$;

-- An undo now reads the entries after its target, and works out the rest itself.
drop index public.ledger_rule_changes;
drop function public.read_take_back;
drop function public.read_rule_changes;
drop function public.changes_rules;
