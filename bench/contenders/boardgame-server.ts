import type { AddressInfo } from "node:net";
import { PostgresStore } from "bgio-postgres";
import type { LogEntry, State } from "boardgame.io";
import { Server } from "boardgame.io/server";
import { now } from "../clock";
import { game } from "./boardgame-game";

export interface Stored {
  matchID: string;
  version: number;
  at: number;
}

/** Says when a move is committed. boardgame.io also rewrites the match's metadata, and that is not waited for. */
class ReportingStore extends PostgresStore {
  override async setState(matchID: string, state: State, deltalog?: LogEntry[]): Promise<void> {
    await super.setState(matchID, state, deltalog);
    process.send?.({ matchID, version: state._stateID, at: now() } satisfies Stored);
  }
}

// As many connections as our own pool has.
const db = new ReportingStore(process.argv[2] as string, { logging: false, pool: { max: 10, idle: 3_600_000 } });
const server = Server({ games: [game], db, origins: [] });
// It hands its port to listen() as it is, which is the only way to keep it on loopback.
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } as unknown as number });
process.send?.((appServer.address() as AddressInfo).port);
