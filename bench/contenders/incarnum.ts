import { freshDatabase } from "@/test/support/postgres";
import { startServer, type TestServer } from "@/test/support/server";
import { Arrivals } from "../arrivals";
import { now } from "../clock";
import { Campaign } from "./campaign";
import type { Contender, Table } from "./contender";
import { openScreen } from "./screen";

export const STORES = ["Postgres", "embedded"] as const;
export type Store = (typeof STORES)[number];

export interface Incarnum extends Contender {
  store: Store;
  server: TestServer;
  /** Of its Postgres database, if it has one. */
  databaseUrl?: string;
}

/** The real launcher and production build, with rate limits on. */
export async function startIncarnum(store: Store, env: Record<string, string> = {}): Promise<Incarnum> {
  const database = store === "Postgres" ? await freshDatabase() : undefined;
  const server = await startServer({
    env: { INCARNUM_DATABASE_URL: database?.url ?? "", INCARNUM_RATE_LIMIT: "", ...env },
  });
  return {
    name: `Incarnum, ${store}`,
    store,
    server,
    databaseUrl: database?.url,
    openTable: async () => seatTable(await Campaign.create(server.url)),
    async stop() {
      await server.stop();
      await database?.drop();
    },
  };
}

export function tokensOf({ created, players }: Campaign): string[] {
  return [created.token, ...players.map(({ token }) => token), created.boardCode];
}

export async function seatTable(campaign: Campaign): Promise<Table> {
  const arrivals = new Arrivals();
  const stops = await Promise.all(tokensOf(campaign).map((token) => openScreen(campaign, token, arrivals)));
  return {
    async act() {
      const held = arrivals.expect(campaign.version + 1, stops.length);
      const sent = now();
      const [last] = await Promise.all([held, campaign.playNext()]);
      // Nothing is broadcast before its commit.
      return { shown: last - sent, stored: last - sent };
    },
    close() {
      for (const stop of stops) stop();
    },
  };
}
