-- Says what is wrong with a campaign, or null if it is whole. Backups, restores and the doctor all ask this.
-- It reads every entry and record, since a damaged page shows only when it is read.
create function public.check_campaign(p_campaign uuid)
returns text language plpgsql stable set search_path = '' as $$
declare v_version integer; v_entries integer; v_kinds text[];
begin
  select version into v_version from public.campaigns where id = p_campaign and whole;
  if not found then return null; end if;

  select count(*) into v_entries from public.ledger
  where campaign_id = p_campaign and version between 1 and v_version and (entry->>'version')::integer = version;
  if v_entries <> v_version then
    return format('its log has %s of %s entries', v_entries, v_version);
  end if;

  select array_agg(distinct kind) into v_kinds from public.records
  where campaign_id = p_campaign and jsonb_typeof(data) is not null;
  if not coalesce(v_kinds @> array['table', 'links'], false) then
    return 'some of its records are missing';
  end if;
  return null;
exception when data_corrupted or index_corrupted or internal_error then
  return format('part of it cannot be read (%s)', sqlerrm);
end $$;

revoke all on function public.check_campaign from public, anon, authenticated;
grant execute on function public.check_campaign to service_role;
