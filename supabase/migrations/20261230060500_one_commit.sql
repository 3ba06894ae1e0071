-- The only way a live campaign changes. p_sends is [{topics, payload}].
-- It stamps the campaign with the format of what was written, so a server of an older release stops at its next load.
create or replace function public.commit_change(
  p_campaign uuid, p_epoch bigint, p_format integer, p_entry jsonb, p_key text, p_hash text, p_records jsonb,
  p_codes jsonb, p_sends jsonb, p_private boolean, p_bucket text, p_allowance integer
) returns text language plpgsql set search_path = '' as $$
declare v_version integer := (p_entry->>'version')::integer; v_current integer;
begin
  select version into v_current from public.campaigns
  where id = p_campaign and epoch = p_epoch and whole for no key update;
  if v_current is distinct from v_version - 1 then return 'conflict'; end if;
  if p_key is not null then
    perform from public.ledger where campaign_id = p_campaign and request_key = p_key;
    if found then return 'repeat'; end if;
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

-- Nothing calls these.
drop function public.commit_entry;
drop function public.append_entries;
drop function public.load_campaign;
drop function public.read_ledger;
drop function public.read_rewind;
