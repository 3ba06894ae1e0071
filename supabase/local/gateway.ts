import { type Database, type Fault, faultFrom, type Statement } from "./database/database";
import { DISK_FULL } from "./database/disk";
import { keyMatcher } from "./keys";

/**
 * The functions of `public` that take named arguments and return one value, each with the statement that calls it.
 * PostgREST finds a function by its arguments, so the statement gives no row unless they are exactly those.
 */
const PROCEDURES = `
  select p.proname::text as name, p.provolatile = 'v' as writes,
    format(
      $$select coalesce(to_json(public.%I(%s))::text, 'null') from jsonb_to_record($1) as a(%s)
        where $1 ?& %4$L::text[] and $1 - %4$L::text[] = '{}'$$,
      p.proname, a.uses, coalesce(a.types, 'unused text'), coalesce(a.names, '{}')
    ) as text
  from pg_proc p, lateral (
    select array_agg(name order by n) as names, string_agg(format('a.%I', name), ', ' order by n) as uses,
      string_agg(format('%I %s', name, type::regtype), ', ' order by n) as types
    from unnest(p.proargnames, p.proargtypes::oid[]) with ordinality as argument(name, type, n)
  ) a
  where p.pronamespace = 'public'::regnamespace and p.prokind = 'f' and not p.proretset and p.proargmodes is null
    and p.pronargs = (select count(*) from unnest(p.proargnames) name where name <> '')`;

/** PostgREST's statuses, by SQLSTATE and then by its class. Anything else is a 400. */
const STATUSES: Record<string, number> = {
  "23503": 409,
  "23505": 409,
  "42501": 403,
  "42883": 404,
  "42P01": 404,
  "08": 503,
  "40": 500,
  "53": 503,
  "54": 500,
  "55": 500,
  "57": 500,
  "58": 500,
  XX: 500,
};

const JSON_TYPE = { "content-type": "application/json; charset=utf-8" };

/**
 * The one PostgREST route that the app uses, `POST /rest/v1/rpc/:name`, as a `fetch` for supabase-js.
 * A call is one prepared statement, and its result goes back as the text that Postgres wrote.
 */
export async function createGateway(database: Database, secretKey: string): Promise<typeof fetch> {
  const procedures = new Map((await database.sql<Statement>(PROCEDURES)).map((found) => [found.name, found]));
  const isSecretKey = keyMatcher(secretKey);

  async function answer(url: string, method: string, headers: Headers, body: string): Promise<Response> {
    if (!isSecretKey(headers.get("apikey"))) {
      return refuse(401, { code: "42501", message: "Only the secret key may use the database." });
    }
    const name = /^\/rest\/v1\/rpc\/(\w+)$/.exec(new URL(url).pathname)?.[1];
    if (!name || method !== "POST") {
      return refuse(404, { code: "PGRST125", message: "The embedded backend serves only POST /rest/v1/rpc/:name." });
    }
    if (!body.trimStart().startsWith("{")) {
      return refuse(400, { code: "PGRST102", message: "The body must be a JSON object." });
    }
    try {
      const procedure = procedures.get(name);
      const result = procedure && (await database.call(procedure, body));
      if (result) return new Response(result, { headers: JSON_TYPE });
      return refuse(404, { code: "PGRST202", message: `There is no function public.${name} with these arguments.` });
    } catch (error) {
      const fault = faultFrom(error);
      return refuse(statusOf(fault.code), fault.code === DISK_FULL.code ? DISK_FULL : fault);
    }
  }

  return async (input, init) => {
    // supabase-js always calls in this form, and building a Request costs as much as a small query.
    if (typeof input === "string" && typeof init?.body === "string") {
      const headers = init.headers instanceof Headers ? init.headers : new Headers(init.headers);
      return answer(input, init.method ?? "GET", headers, init.body);
    }
    const request = new Request(input, init);
    return answer(request.url, request.method, request.headers, await request.text());
  };
}

function statusOf(code: string): number {
  if (/^PT[45]\d\d$/.test(code)) return Number(code.slice(2));
  return STATUSES[code] ?? STATUSES[code.slice(0, 2)] ?? 400;
}

function refuse(status: number, { code, message, detail, hint }: Fault): Response {
  return Response.json({ code, message, details: detail ?? null, hint: hint ?? null }, { status });
}
