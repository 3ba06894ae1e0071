import { timed } from "../clock";
import { tapNothing } from "./action";
import { Campaign } from "./campaign";
import type { Contender, Table } from "./contender";

/** The least that any tap can cost on this server: no rules, no database and no sockets. */
export function emptyAction(origin: string): Contender {
  async function openTable(): Promise<Table> {
    const { created, dm } = await Campaign.create(origin);
    return {
      async act() {
        const took = await timed(() => tapNothing(origin, created.campaignId, dm));
        return { shown: took, stored: took };
      },
      close() {},
    };
  }
  return { name: "An empty server action, until its reply", openTable, stop: async () => {} };
}
