import fs from "node:fs";
import { type Extensions, messages, PGlite, type postgresMod, protocol } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import type { Statement, Superuser } from "./database";

const SETTINGS: string[] = [
  // PGlite's fdatasync does nothing and cannot be replaced. Its fsync can.
  "wal_sync_method=fsync",
  "shared_buffers=16MB",
  "min_wal_size=48MB",
  "max_wal_size=64MB",
  // Failed statements would be logged with their arguments, which hold secrets.
  "log_min_messages=fatal",
  // Nothing gathers statistics here, so a plan made while a table was small would go on scanning it.
  "enable_seqscan=off",
];

/** How PGlite unwinds after an ordinary SQL error. Anything else thrown through Postgres has left it broken. */
const SQL_ERROR_STATUS = 100;

interface NodeFsInternals {
  tryFSOperation(operation: () => void): void;
  stream_ops: { fsync?(stream: { nfd: number; node: { mode: number } }): number };
}

/** PGlite's file system with the fsync that it lacks. */
class DurableFs extends NodeFS {
  override async init(pg: PGlite, options: Partial<postgresMod.PostgresMod>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(pg, options);
    emscriptenOpts.preRun?.push((module: postgresMod.PostgresMod) => {
      const nodeFs = (module as unknown as { NODEFS: NodeFsInternals }).NODEFS;
      nodeFs.stream_ops.fsync = ({ nfd, node }) => {
        // Windows cannot flush a directory, and journals its entries anyway.
        if (process.platform === "win32" && module.FS.isDir(node.mode)) return 0;
        nodeFs.tryFSOperation(() => fs.fdatasyncSync(nfd));
        return 0;
      };
    });
    return { emscriptenOpts };
  }
}

export interface EngineEvents {
  notified(payload: string): void;
  /** Postgres has panicked. PGlite would swallow that and carry on, so this must not return. */
  crashed(reason: string): never;
}

/** One session, so the caller must finish each operation before starting the next. */
export interface Engine extends Superuser {
  call(statement: Statement, argument: string): Promise<string | null>;
  close(): Promise<void>;
}

export async function openEngine(
  directory: string,
  events: EngineEvents,
  extensions: Extensions = {},
): Promise<Engine> {
  let complaint: string | undefined;
  const pg = await PGlite.create({
    fs: new DurableFs(directory),
    extensions,
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
      ...SETTINGS.flatMap((setting) => ["-c", setting]),
    ],
    onStderr: (line: string): boolean => {
      complaint ??= /(?:PANIC|FATAL):\s+(.*)/.exec(line)?.[1];
      return true;
    },
  }).catch((error: unknown) => events.crashed(complaint ?? String(error)));

  const step = pg.Module._PostgresMainLoopOnce;
  pg.Module._PostgresMainLoopOnce = (): void => {
    try {
      step();
    } catch (error) {
      if ((error as { status?: number }).status === SQL_ERROR_STATUS) throw error;
      events.crashed(complaint ?? String(error));
    }
  };
  await pg.listen("realtime", events.notified);

  // Calls far outnumber the rest, so the session keeps its role until the other one is needed.
  let role = "none";
  async function become(wanted: "none" | "service_role"): Promise<void> {
    if (role !== wanted) await pg.exec(`set role ${wanted}`);
    role = wanted;
  }

  const { serialize } = protocol;
  const prepared = new Set<string>();
  const exchange = (...parts: Uint8Array[]): Promise<messages.BackendMessage[]> =>
    pg.execProtocolStream(Buffer.concat([...parts, serialize.sync()]), { syncToFs: false });

  return {
    async sql<Row>(text: string, params?: unknown[]) {
      await become("none");
      return (await pg.query<Row>(text, params)).rows;
    },
    async script(text) {
      await become("none");
      await pg.exec(text);
    },
    async call({ name, text }, argument) {
      await become("service_role");
      if (!prepared.has(name)) await exchange(serialize.parse({ name, text }));
      prepared.add(name);
      const replies = await exchange(serialize.bind({ statement: name, values: [argument] }), serialize.execute({}));
      return replies.find((reply) => reply instanceof messages.DataRowMessage)?.fields[0] ?? null;
    },
    close: () => pg.close(),
  };
}
