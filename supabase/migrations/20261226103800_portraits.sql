-- A character holds only a picture's hash. A picture stays as long as its campaign, since an undo can bring it back.
create table public.portraits (
  campaign_id uuid not null references public.campaigns on delete cascade,
  -- The SHA-256 of the bytes, so every row with this hash holds the same picture.
  hash text not null,
  type text not null,
  bytes bytea not null,
  primary key (campaign_id, hash)
);
create index portraits_hash on public.portraits (hash);

alter table public.portraits enable row level security;
revoke all on public.portraits from public, anon, authenticated, service_role;
grant select, insert on public.portraits to service_role;

-- p_data is base64. The campaign need not be open yet, since an import's pictures arrive before it opens.
create function public.keep_portrait(p_campaign uuid, p_hash text, p_type text, p_data text, p_most integer)
returns text language plpgsql set search_path = '' as $$
begin
  perform from public.campaigns where id = p_campaign for no key update;
  if not found then return 'unknown'; end if;
  perform from public.portraits where campaign_id = p_campaign and hash = p_hash;
  if found then return 'kept'; end if;
  if (select count(*) from public.portraits where campaign_id = p_campaign) >= p_most then return 'full'; end if;
  insert into public.portraits values (p_campaign, p_hash, p_type, decode(p_data, 'base64'));
  return 'kept';
end $$;

create function public.read_portrait(p_hash text)
returns jsonb language sql stable set search_path = '' as $$
  select jsonb_build_object('type', p.type, 'data', encode(p.bytes, 'base64'))
  from public.portraits p join public.campaigns c on c.id = p.campaign_id and c.whole
  where p.hash = p_hash limit 1
$$;

-- A page of a campaign's pictures, in the order of their hashes. Postgres breaks base64 into lines, which this undoes.
create function public.read_portraits(p_campaign uuid, p_after text, p_limit integer)
returns jsonb language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(
    jsonb_build_object('hash', hash, 'data', translate(encode(bytes, 'base64'), E'\n', '')) order by hash
  ), '[]')
  from (select * from public.portraits where campaign_id = p_campaign and hash > p_after order by hash limit p_limit) p
$$;

revoke all on function public.keep_portrait, public.read_portrait, public.read_portraits
  from public, anon, authenticated;
grant execute on function public.keep_portrait, public.read_portrait, public.read_portraits to service_role;
