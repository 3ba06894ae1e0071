-- Tells each open screen to look again, so that it learns the campaign is gone. A screen ignores a message from an
-- older epoch than its own, so this one names the campaign's.
create or replace function public.delete_campaign(p_campaign uuid, p_topics jsonb, p_private boolean)
returns boolean language plpgsql set search_path = '' as $$
declare c public.campaigns;
begin
  delete from public.campaigns where id = p_campaign returning * into c;
  if not found then return false; end if;
  delete from public.presence where campaign_id = p_campaign;
  perform realtime.send(
    jsonb_strip_nulls(jsonb_build_object('version', c.version + 1, 'epoch', nullif(c.epoch, 0))),
    'change', topic, p_private)
  from jsonb_array_elements_text(p_topics) topic;
  return true;
end $$;

-- These visit every entry of a ledger. Supabase's Data API cuts a call off at 8 seconds, unless the function says
-- otherwise. "create or replace" drops this setting, so repeat it there.
alter function public.begin_campaign set statement_timeout = '120s';
alter function public.open_campaign set statement_timeout = '120s';
alter function public.cancel_import set statement_timeout = '120s';
alter function public.delete_campaign set statement_timeout = '120s';
