// Run as a child process and killed. Writes to several campaigns at once, and prints each acknowledged commit.
import { writeSync } from "node:fs";
import { openBackend } from "../backend";
import { AUDIT, clientFor, commit, openCampaign } from "./calls";

const CAMPAIGNS = 4;
const say = (message: object): number => writeSync(1, `${JSON.stringify(message)}\n`);

const backend = await openBackend({ kind: "embedded", dataDir: process.argv[2] as string });
const client = clientFor("http://127.0.0.1", backend.secretKey, backend.fetch);
const found = await backend.database.sql<{ id: string; version: number }>(`${AUDIT} where c.whole`);
say({ found });

while (found.length < CAMPAIGNS) found.push({ id: await openCampaign(client), version: 0 });
await Promise.all(
  found.map(async ({ id, version: last }) => {
    for (let version = last + 1; ; version++) {
      const { data, error } = await commit(client, id, version, [{ topics: ["incarnum:a"], payload: { version } }]);
      if (data !== "committed") throw new Error(JSON.stringify(error ?? data));
      say({ id, version });
      // So that some kills land in a checkpoint.
      if (version % 50 === 0) await backend.database.sql("checkpoint");
    }
  }),
);
