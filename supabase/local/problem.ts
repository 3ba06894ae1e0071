/** Something the user can put right. The command line prints its message alone, with no stack. */
export class Problem extends Error {}

export function messageOf(error: unknown): string {
  // A refused connection to a name with several addresses has an empty message of its own.
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** A system error's name, such as ENOENT, or a Postgres SQLSTATE. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

/** Any visitor can name a campaign, and a terminal would obey escape codes in the name. */
export function printable(name: string): string {
  return name.replace(/\p{Cc}/gu, " ");
}
