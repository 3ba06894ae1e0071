import type { Migration } from "../../supabase/local/migrate";

/** Supabase owns this table, and some projects refuse a policy on it from anywhere but their SQL editor. */
const POLICY = /^create policy "([^"]+)" on realtime\.messages[^;]*;/gm;

export interface Policy {
  name: string;
  sql: string;
}

export function realtimePolicies(migrations: Migration[]): Policy[] {
  return migrations.flatMap(({ sql }) => [...sql.matchAll(POLICY)].map(([text, name = ""]) => ({ name, sql: text })));
}

export function withoutRealtimePolicies(sql: string): string {
  return sql.replace(POLICY, "");
}

export function pasteAdvice(policies: Policy[]): string {
  return `Paste this into the project's SQL editor, and run it:\n\n${policies.map(({ sql }) => sql).join("\n")}\n`;
}
