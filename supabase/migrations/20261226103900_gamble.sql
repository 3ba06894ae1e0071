-- Tells the board that a player is weighing a cast. It changes no campaign and enters no log.
create function public.send_gamble(p_topic text, p_payload jsonb)
returns boolean language plpgsql set search_path = '' as $$
begin
  perform realtime.send(p_payload, 'gamble', p_topic, true);
  return true;
end $$;

revoke all on function public.send_gamble from public, anon, authenticated;
grant execute on function public.send_gamble to service_role;
