import { timed } from "../clock";
import { tapNothing } from "./action";
import type { Contender, Table } from "./contender";

/** The least that any tap can cost on this server: no rules, no database and no sockets. */
export function emptyAction(origin: string): Contender {
  const table: Table = {
    async act() {
      const took = await timed(() => tapNothing(origin));
      return { shown: took, stored: took };
    },
    close() {},
  };
  return { name: "An empty server action, until its reply", openTable: async () => table, stop: async () => {} };
}
