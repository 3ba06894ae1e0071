import { beforeAll, describe, expect, test } from "vitest";
import { lostPoints } from "../support/books";
import { Api } from "../support/client";
import { listen } from "../support/listen";
import { freshDatabase, hasPostgres } from "../support/postgres";
import { startServer, type TestServer } from "../support/server";

describe.skipIf(!hasPostgres)("two servers on one Postgres", () => {
  let servers: TestServer[];
  beforeAll(async () => {
    const { url, drop } = await freshDatabase();
    servers = await Promise.all([0, 1].map(() => startServer({ env: { INCARNUM_DATABASE_URL: url } })));
    return () => Promise.all(servers.map((server) => server.stop())).then(drop);
  }, 600_000);

  const through = (seat, index) => seat.through(Api.at(servers[index % 2].url));
  const drain = (id) => ({ type: "narrativeLoss", characterIds: [id], amount: 1 });

  async function expectDrained(dm, points) {
    const { ledger, characters } = await dm.get("GET /export");
    expect([ledger.length, characters[0].incarnum]).toEqual([1 + points, 100 - points]);
    expect(lostPoints(ledger, characters)).toEqual([]);
  }

  test("race on one character: every command succeeds once, and each server's sockets hear all of them", async () => {
    const dm = await Api.at(servers[0].url).create();
    const id = await dm.add();
    const { channel } = await dm.get();
    const sockets = await Promise.all(servers.map(({ url }) => listen(url, channel)));

    // Each tap goes to both servers, as when a phone resends through a load balancer.
    const taps = Array.from({ length: 60 }, (_, tap) =>
      Promise.all([tap, tap + 1].map((index) => through(dm, index).send(drain(id), `tap-${tap}`))),
    );
    for (const [one, other] of await Promise.all(taps)) {
      expect([one.status, other.status, other.body.entry]).toEqual([200, 200, one.body.entry]);
    }
    await expectDrained(dm, 60);
    for (const { hears, changes } of sockets) {
      await hears(61);
      const heard = changes.map(({ version }) => version).filter((version) => version > 1);
      expect(heard).toEqual(taps.map((_, tap) => tap + 2));
    }
  });

  test("when one is killed mid-race, resending to the other finishes each command once", async () => {
    const dm = await Api.at(servers[0].url).create();
    const id = await dm.add();
    let resent = 0;
    const taps = Array.from({ length: 60 }, (_, tap) =>
      through(dm, tap)
        .send(drain(id), `tap-${tap}`)
        .catch(() => {
          resent++;
          return dm.send(drain(id), `tap-${tap}`);
        }),
    );
    await Promise.race(taps.filter((_, tap) => tap % 2 === 1));
    await servers[1].kill();
    expect(new Set((await Promise.all(taps)).map(({ status }) => status))).toEqual(new Set([200]));
    expect(resent).toBeGreaterThan(0);
    await expectDrained(dm, 60);
  });
});
