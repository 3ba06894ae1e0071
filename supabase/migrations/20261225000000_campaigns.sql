-- Rule state is JSON that the app checks, so SQL knows no rules: it keeps order, atomicity and access.

create table public.campaigns (
  id uuid primary key,
  -- The shape of the JSON in this campaign's records and ledger.
  format integer not null,
  version integer not null default 0,
  -- False while an import is still arriving in parts.
  whole boolean not null default false,
  created_at timestamptz not null default now()
);

-- The truth: one row for each character, prompt and seat, and for the table's settings, library and links.
create table public.records (
  campaign_id uuid not null references public.campaigns on delete cascade,
  kind text not null,
  id text not null,
  data jsonb not null,
  primary key (campaign_id, kind, id)
) with (fillfactor = 50);

-- The explanation: append-only, and never replayed.
create table public.ledger (
  campaign_id uuid not null references public.campaigns on delete cascade,
  version integer not null,
  -- Seat and idempotency key, and a hash of the body sent under that key.
  request_key text,
  request_hash text,
  undoes integer,
  entry jsonb not null,
  primary key (campaign_id, version)
);
create unique index ledger_request on public.ledger (campaign_id, request_key) where request_key is not null;
create unique index ledger_undoes on public.ledger (campaign_id, undoes) where undoes is not null;

-- Finds the campaign behind a join, board, TV, personal or recovery code.
create table public.codes (
  code text primary key,
  campaign_id uuid not null references public.campaigns on delete cascade
);
create index codes_campaign on public.codes (campaign_id);

-- Unlogged: losing either table in a crash costs nothing, and writing them never waits for the disk.
create unlogged table public.presence (
  campaign_id uuid not null,
  seat_id text not null,
  seen_at timestamptz not null,
  primary key (campaign_id, seat_id)
);

create unlogged table public.rate_limits (
  bucket text primary key,
  used integer not null,
  resets_at timestamptz not null
);

-- RLS with no policy: even a stray grant shows a browser nothing.
alter table public.campaigns enable row level security;
alter table public.records enable row level security;
alter table public.ledger enable row level security;
alter table public.codes enable row level security;
alter table public.presence enable row level security;
alter table public.rate_limits enable row level security;

revoke all on public.campaigns, public.records, public.ledger, public.codes, public.presence, public.rate_limits
  from public, anon, authenticated, service_role;
grant usage on schema public to service_role;
grant select, insert, update, delete on public.campaigns, public.records, public.codes, public.presence,
  public.rate_limits to service_role;
grant select, insert on public.ledger to service_role;

-- Browsers may listen on a topic whose secret name they were given. With no INSERT policy, they cannot send.
create policy "listen on a known incarnum topic" on realtime.messages for select to anon, authenticated
  using (extension = 'broadcast' and topic = (select realtime.topic()) and topic like 'incarnum:%');
