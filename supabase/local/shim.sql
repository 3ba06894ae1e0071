-- The parts of a Supabase project that the migrations lean on, for PGlite or a plain Postgres server.
-- Safe to run again. Never run it on a Supabase project, which has the real ones.

do $$
declare v_role text;
begin
  if to_regclass('realtime.subscription') is not null then
    raise exception 'This database belongs to a Supabase project. Set SUPABASE_URL and its keys instead.';
  end if;
  foreach v_role in array array['anon', 'authenticated', 'service_role'] loop
    continue when to_regrole(v_role) is not null;
    begin
      execute format('create role %I nologin %s', v_role, case v_role when 'service_role' then 'bypassrls' end);
    exception when duplicate_object or unique_violation then
      -- Roles belong to the whole server, so a start on another of its databases may have just made this one.
    end;
  end loop;
end $$;

create schema if not exists realtime;
grant usage on schema realtime to anon, authenticated, service_role;

-- Holds no messages. It is here to carry the policies that say who may listen.
create unlogged table if not exists realtime.messages (
  id uuid primary key default gen_random_uuid(),
  topic text not null,
  extension text not null,
  event text,
  payload jsonb,
  private boolean default false
);
alter table realtime.messages enable row level security;
grant select on realtime.messages to anon, authenticated;

create or replace function realtime.topic() returns text language sql stable as $$
  select nullif(current_setting('realtime.topic', true), '')
$$;

-- Judges a join as Supabase Realtime does: would the policies show the browser's role a message on this topic?
-- The message is imagined and not inserted, so that screens can still subscribe when the disk is full.
create or replace function realtime.may_listen(p_topic text) returns boolean language plpgsql as $$
declare v_condition text; v_seen boolean;
begin
  select format('(%s) and %s',
    coalesce(string_agg(format('(%s)', qual), ' or ') filter (where permissive = 'PERMISSIVE'), 'false'),
    coalesce(string_agg(format('(%s)', qual), ' and ') filter (where permissive = 'RESTRICTIVE'), 'true'))
  into v_condition from pg_policies
  where schemaname = 'realtime' and tablename = 'messages' and cmd in ('SELECT', 'ALL') and qual is not null
    and roles && array['public', 'anon']::name[];
  perform set_config('realtime.topic', p_topic, true);
  execute format('select %s from jsonb_populate_record(null::realtime.messages, $1) messages', v_condition)
  into v_seen using jsonb_build_object('topic', p_topic, 'extension', 'broadcast');
  return coalesce(v_seen, false);
end $$;

-- NOTIFY is delivered at commit, in order, and leaves nothing to clean up. It holds under 8,000 bytes, so a longer
-- message goes in numbered parts. The id also stops Postgres from folding two equal messages into one.
-- Unlike Supabase's, `topic` may name several topics with spaces between them.
create or replace function realtime.send(payload jsonb, event text, topic text, private boolean default true)
returns void language plpgsql as $$
declare
  v_id text := md5(random()::text)::uuid;
  v_message text := json_build_array(v_id, topic, event, private)::text || E'\n' || coalesce(payload::text, '{}');
  v_bytes bytea;
  v_parts integer;
begin
  if octet_length(v_message) < 8000 then
    perform pg_notify('realtime', v_message);
    return;
  end if;
  v_bytes := convert_to(v_message, 'utf8');
  v_parts := (length(v_bytes) + 5699) / 5700;
  for v_part in 1..v_parts loop
    perform pg_notify('realtime', concat_ws(' ', v_part, v_parts, v_id,
      encode(substring(v_bytes from (v_part - 1) * 5700 + 1 for 5700), 'base64')));
  end loop;
end $$;

revoke all on function realtime.send, realtime.may_listen from public;
grant execute on function realtime.send to service_role;
