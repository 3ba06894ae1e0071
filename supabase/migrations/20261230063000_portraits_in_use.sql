-- A picture is served only while a character has it, or a veil shows it. The rest are kept for an undo.
-- An import may name a picture's hash, so where campaigns disagree the true bytes win, and then the older campaign's.
create or replace function public.read_portrait(p_hash text)
returns jsonb language sql stable set search_path = '' as $$
  select jsonb_build_object('type', p.type, 'data', encode(p.bytes, 'base64'))
  from public.portraits p join public.campaigns c on c.id = p.campaign_id and c.whole
  where p.hash = p_hash and exists (
    select from public.records r
    where r.campaign_id = p.campaign_id and r.kind in ('characters', 'veils')
      and p_hash in (r.data->>'portrait', r.data->'shown'->>'portrait'))
  order by encode(sha256(p.bytes), 'hex') = p_hash desc, c.created_at limit 1
$$;
