import pg from "pg";
import { z } from "zod";
import type { Fault } from "../../lib/server/project";
import type { Migration } from "../../supabase/local/migrate";
import { COMMAND } from "../../supabase/local/package-root";

/** What `inspect_install` returns. */
export const installSchema = z.object({
  migrations: z.array(z.string()),
  objects: z.array(
    z.object({ kind: z.string(), name: z.string(), guarded: z.boolean(), served: z.boolean(), exposed: z.boolean() }),
  ),
  sendPolicies: z.array(z.string()),
});
type Install = z.infer<typeof installSchema>;

export const APPLY_MIGRATIONS: string =
  `Set POSTGRES_URL to the project's connection string and run "${COMMAND} migrate", or redeploy to production on Vercel. ` +
  'Supabase\'s "npx supabase db push --remote" works too, unless it fails with "must be owner of table messages".';

/** The tables or functions of `public` that the migrations leave in place. */
export function createdBy(migrations: Migration[], kind: "table" | "function"): string[] {
  const statement = new RegExp(
    `^(create|drop) (?:unlogged |or replace )?${kind} (?:if (?:not )?exists )?public\\.(\\w+)`,
    "gm",
  );
  const names = new Set<string>();
  for (const [, verb, name = ""] of migrations.flatMap(({ sql }) => [...sql.matchAll(statement)])) {
    if (verb === "create") names.add(name);
    else names.delete(name);
  }
  return [...names];
}

export function migrationFaults(install: Install, migrations: Migration[]): Fault[] {
  const pending = migrations.filter(({ version }) => !install.migrations.includes(version));
  if (pending.length > 0) {
    const names = pending.map(({ version, name }) => `${version}_${name}`).join(", ");
    return [{ fault: `Not applied: ${names}.`, fix: APPLY_MIGRATIONS }];
  }
  return [...createdBy(migrations, "table"), ...createdBy(migrations, "function")]
    .filter((name) => !install.objects.some((object) => object.name === name))
    .map((name) => ({
      fault: `public.${name} is missing, though its migration is recorded.`,
      fix: "Run its statements from supabase/migrations again, in the SQL editor.",
    }));
}

export function grantFaults({ objects, sendPolicies }: Install): Fault[] {
  const faults: Fault[] = [];
  for (const { kind, name, guarded, served, exposed } of objects) {
    const object = `${kind} public.${name}`;
    if (exposed) {
      const fix = `revoke all on ${object} from public, anon, authenticated;`;
      faults.push({ fault: `Browsers hold a grant on ${object}.`, fix });
    }
    if (!guarded) {
      faults.push({ fault: `Row security is off on ${object}.`, fix: `alter ${object} enable row level security;` });
    }
    if (!served) {
      const fix = `grant ${kind === "table" ? "select, insert" : "execute"} on ${object} to service_role;`;
      faults.push({ fault: `The server lacks its grant on ${object}.`, fix });
    }
  }
  for (const policy of sendPolicies) {
    const fix = `drop policy ${pg.escapeIdentifier(policy)} on realtime.messages;`;
    faults.push({ fault: "A policy lets browsers send broadcasts.", fix });
  }
  return faults;
}
