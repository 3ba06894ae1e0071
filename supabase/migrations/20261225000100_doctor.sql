-- What `incarnum doctor` cannot learn by trying: the migration history, and who holds which grant and policy.
-- It runs as its owner because service_role cannot read that history.
create function public.inspect_install(p_names jsonb)
returns jsonb language plpgsql stable security definer set search_path = '' as $$
declare v_migrations jsonb;
begin
  if to_regclass('supabase_migrations.schema_migrations') is not null then
    select jsonb_agg(version) into v_migrations from supabase_migrations.schema_migrations;
  end if;
  return (
    with objects as (
      select 'table' as kind, relname as name, relrowsecurity as guarded,
        has_table_privilege('service_role', oid, 'select')
          and has_table_privilege('service_role', oid, 'insert') as served,
        has_table_privilege('anon', oid, 'select, insert, update, delete, truncate')
          or has_table_privilege('authenticated', oid, 'select, insert, update, delete, truncate') as exposed
      from pg_class where relnamespace = 'public'::regnamespace and relkind = 'r' and p_names ? relname
      union all
      select 'function', proname, true, has_function_privilege('service_role', oid, 'execute'),
        has_function_privilege('anon', oid, 'execute') or has_function_privilege('authenticated', oid, 'execute')
      from pg_proc where pronamespace = 'public'::regnamespace and p_names ? proname
    )
    select jsonb_build_object(
      'migrations', coalesce(v_migrations, '[]'),
      'objects', (select coalesce(jsonb_agg(to_jsonb(o) order by o.name), '[]') from objects o),
      'sendPolicies', (
        select coalesce(jsonb_agg(policyname), '[]') from pg_policies
        where schemaname = 'realtime' and tablename = 'messages' and cmd in ('INSERT', 'ALL')
          and permissive = 'PERMISSIVE' and roles && array['public', 'anon']::name[]
      ))
  );
end $$;

revoke all on function public.inspect_install from public, anon, authenticated;
grant execute on function public.inspect_install to service_role;
