/** A statement with one text parameter and one text result, prepared once for each connection under its name. */
export interface Statement {
  name: string;
  text: string;
  writes: boolean;
}

export interface Listener {
  notified(payload: string): void;
  /** Notifications may have been missed, and are arriving again. */
  resumed(): void;
}

/** What the backend needs of Postgres, whether embedded or on a server. Errors carry their SQLSTATE as `code`. */
export interface Database {
  /** Runs one statement as the superuser. */
  sql<Row>(text: string, params?: unknown[]): Promise<Row[]>;
  /** Runs several statements as the superuser, in one transaction. */
  script(text: string): Promise<void>;
  /** Runs as `service_role`, and resolves only once the commit is on disk. */
  call(statement: Statement, argument: string): Promise<string | null>;
  /** Keeps other instances on this database out of their own `exclusively` meanwhile. */
  exclusively<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Hears what `realtime.send` sends. */
  listen(listener: Listener): Promise<void>;
  close(): Promise<void>;
}

/** Enough of a database to migrate or examine it. */
export type Superuser = Pick<Database, "sql" | "script">;

export interface Fault {
  code: string;
  message: string;
  detail?: string;
  hint?: string;
}

export function errorFrom(fault: Fault): Error & Fault {
  return Object.assign(new Error(fault.message), fault);
}

/** A failure with no SQLSTATE never got an answer from Postgres, which is what 08006 says. */
export function faultFrom(error: unknown): Fault {
  const { code = "", message = String(error), detail, hint } = error as Partial<Fault>;
  return { code: /^[0-9A-DF-Z][0-9A-Z]{4}$/.test(code) ? code : "08006", message, detail, hint };
}
