-- An undo with replay takes back one entry and stands in for the later ones that it played again.

create table public.replacements (
  campaign_id uuid not null references public.campaigns on delete cascade,
  version integer not null,
  by_version integer not null,
  primary key (campaign_id, version)
);
alter table public.replacements enable row level security;
revoke all on public.replacements from public, anon, authenticated, service_role;
grant select, insert on public.replacements to service_role;

-- A trigger, so that a commit and an import both fill the table.
create function public.note_replacements()
returns trigger language plpgsql set search_path = '' as $$
begin
  insert into public.replacements
  select new.campaign_id, replaced::integer, new.version from jsonb_array_elements_text(new.entry->'replaces') replaced
  on conflict do nothing;
  return null;
end $$;

create trigger note_replacements after insert on public.ledger
  for each row when (new.entry ? 'replaces') execute function public.note_replacements();

-- The first entry that undid, amended or replaced this one.
create function public.undone_by(p_campaign uuid, p_version integer)
returns integer language plpgsql stable set search_path = '' as $$
begin
  return coalesce(
    (select by_version from public.replacements where campaign_id = p_campaign and version = p_version),
    (select version from public.ledger where campaign_id = p_campaign and undoes = p_version));
end $$;

-- What an undo needs to know about the play that was first entry p_version:
--   holder    the entry that tells it now: its own, or the latest replay of it
--   undoneBy  the entry that took it back, if it is no longer in force
--   blocker   the latest play still in force that came after it and touched the same records
create function public.read_take_back(p_campaign uuid, p_version integer)
returns jsonb language plpgsql stable set search_path = '' as $$
declare
  v_holder jsonb; v_play jsonb; v_next jsonb; v_undone_by integer; v_place integer; v_footprint text[];
begin
  select entry into v_holder from public.ledger where campaign_id = p_campaign and version = p_version;
  if not found then return null; end if;
  v_play := v_holder;
  loop
    v_undone_by := public.undone_by(p_campaign, (v_holder->>'version')::integer);
    exit when v_undone_by is null;
    select entry into v_next from public.ledger where campaign_id = p_campaign and version = v_undone_by;
    select s into v_play from jsonb_array_elements(v_next->'replayed') s where (s->>'version')::integer = p_version;
    if not found or v_undone_by <= (v_holder->>'version')::integer then
      return jsonb_build_object('holder', v_holder, 'undoneBy', v_undone_by, 'blocker', null);
    end if;
    v_holder := v_next;
  end loop;

  v_place := coalesce(v_play->>'place', v_play->>'version')::integer;
  v_footprint := array(select jsonb_array_elements_text(v_play->'footprint'));
  return jsonb_build_object('holder', v_holder, 'undoneBy', null, 'blocker', (
    select jsonb_build_object('version', s.play->'version', 'type', s.play->'type')
    from public.ledger l, lateral (
      select play from (select l.entry union all select jsonb_array_elements(l.entry->'replayed')) plays(play)
      where play->'footprint' ?| v_footprint and coalesce(play->>'place', play->>'version')::integer > v_place
      order by coalesce(play->>'place', play->>'version')::integer desc limit 1
    ) s
    where l.campaign_id = p_campaign and l.version > v_place and cardinality(v_footprint) > 0
      and public.undone_by(p_campaign, l.version) is null
    order by l.version desc limit 1
  ));
end $$;

-- Whether an entry changed the settings or the rule pack, itself or in what it replayed.
create function public.changes_rules(p_entry jsonb)
returns boolean language sql immutable set search_path = '' as $$
  select p_entry @? '$.footprint[*] ? (@ starts with "settings." || @ == "rules")'
    or p_entry @? '$.replayed[*].footprint[*] ? (@ starts with "settings." || @ == "rules")'
$$;

create index ledger_rule_changes on public.ledger (campaign_id, version) where public.changes_rules(entry);

-- The changes of rules that were made or taken back after entry p_after, with the entry that took each back.
-- undoneAlone names a change that was undone with no replay, so that what was played under it still stands.
create function public.read_rule_changes(p_campaign uuid, p_after integer)
returns json language plpgsql stable set search_path = '' as $$
begin
  return (
    select coalesce(json_agg(json_build_object(
      'entry', l.entry, 'undoneBy', u.version,
      'undoneAlone', case when not u.entry ? 'withReplay' then u.undoes end
    ) order by l.version), '[]')
    from public.ledger l
    left join public.ledger u on u.campaign_id = p_campaign and u.version = public.undone_by(p_campaign, l.version)
    where l.campaign_id = p_campaign and public.changes_rules(l.entry) and greatest(l.version, u.version) > p_after
  );
end $$;

do $$
declare f regprocedure;
begin
  for f in
    select oid from pg_proc where pronamespace = 'public'::regnamespace
      and proname in ('note_replacements', 'undone_by', 'read_take_back', 'changes_rules', 'read_rule_changes')
  loop
    execute format('revoke all on function %s from public, anon, authenticated', f);
    execute format('grant execute on function %s to service_role', f);
  end loop;
end $$;
