-- A Reveal under Freeze publishes a character's falls from `falls_since` on, and their other lines only up to `until`.
-- Null means `since` and `version`: all that the veil hid.
alter table public.reveals add column until integer, add column falls_since integer;

create or replace function public.note_reveal()
returns trigger language plpgsql set search_path = '' as $$
begin
  if tg_op = 'UPDATE' and new.data->'since' = old.data->'since'
    and new.data->'revealed' is not distinct from old.data->'revealed' then return null; end if;
  insert into public.reveals
  select c.id, c.version, old.id, (old.data->>'since')::integer, (new.data->>'since')::integer,
    greatest((old.data->>'since')::integer, (old.data->>'revealed')::integer)
  from public.campaigns c join public.records links on links.campaign_id = c.id and links.kind = 'links'
  where c.id = old.campaign_id and jsonb_typeof(links.data->'discord') = 'object'
  on conflict do nothing;
  return null;
end $$;

create or replace function public.read_reveals(p_campaign uuid, p_from integer)
returns jsonb language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'version', version, 'characterId', character_id, 'since', since,
    'until', coalesce(until, version), 'fallsSince', coalesce(falls_since, since)) order by version), '[]')
  from public.reveals where campaign_id = p_campaign and version >= p_from
$$;
