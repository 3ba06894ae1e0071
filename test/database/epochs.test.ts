import { expect, test } from "vitest";
import { runTap } from "@/lib/server/commands/run-command";
import { api, withBackend } from "../support/app";
import { refused } from "../support/client";
import { listen } from "../support/listen";

const backend = withBackend();
const BACKUP_AT = "2026-03-04T19:45:00.000Z";
const noteRestore = (dropped = [], reopened = []) =>
  backend.sql("select public.note_restore($1, $2::text::jsonb, $3::text::jsonb)", [
    BACKUP_AT,
    JSON.stringify(dropped),
    JSON.stringify(reopened),
  ]);

async function table() {
  const dm = await api.create();
  const player = await api.join(dm.joinCode);
  return { dm, player, id: await player.add() };
}

test("a seat finds its own key in the reply, the broadcast and the log, and nobody else sees it", async () => {
  const { dm, player, id } = await table();
  const ears = await Promise.all([player, dm].map(async (seat) => listen(backend.url, (await seat.get()).channel)));
  const { body } = await player.send({ type: "cast", characterId: id, level: 1 }, "my tap");
  await Promise.all(ears.map((ear) => ear.hears(body.version)));

  const logs = await Promise.all([player, dm].map((seat) => seat.get("GET /log")));
  expect(body.entry.key).toBe("my tap");
  expect(ears.map(({ changes }) => changes.find(({ entry }) => entry?.type === "cast").entry.key)).toEqual([
    "my tap",
    undefined,
  ]);
  expect(logs.map(({ entries }) => entries.at(-1).key)).toEqual(["my tap", undefined]);
  expect((await dm.ask("GET /export")).text).not.toContain("my tap");
});

test("a tap is answered with a patch only if that fits what the screen holds", async () => {
  const { player, id } = await table();
  const seatId = (await player.get()).view.seat.id;
  const hurt = { type: "setTempHp", characterId: id, amount: 3 };
  const tap = (key, version, seat = seatId) => runTap(player, hurt, key, { epoch: 0, version, seatId: seat });

  expect(await tap("a", 2)).toMatchObject({ version: 3, patch: [{ path: "/characters/0/tempHp", value: 3 }] });
  for (const reply of [await tap("a", 2), await tap("b", 2), await tap("c", 4, "another")]) {
    expect(Object.keys(reply).sort()).toEqual(["entry", "version", "view"]);
  }
});

test("the version is repeated once when a table goes quiet, under an event of its own", async () => {
  const { dm } = await table();
  const ear = await listen(backend.url, (await dm.get()).channel);
  await dm.play({ type: "newDay" });
  const { version } = await dm.play({ type: "newDay" });
  await ear.until(() => ear.signals.length > 0);
  expect(ear.signals).toMatchObject([["echo", { version }]]);
});

test("a restore names a new epoch everywhere, even where the version is the same", async () => {
  const { dm, player, id } = await table();
  const before = await player.get();
  expect(before).not.toHaveProperty("epoch");
  await backend.sql(`update public.records set data = data || '{"incarnum": 40}' where id = $1`, [id]);
  await noteRestore();

  const ear = await listen(backend.url, before.channel);
  // The server still remembers this version from before, and must not commit on top of that.
  const reply = await dm.play({ type: "narrativeLoss", characterIds: [id], amount: 1 });
  await ear.hears(reply.version);
  const { epoch } = reply;
  expect([epoch > 0, reply.view.characters[0].incarnum]).toEqual([true, 39]);
  const standing = { epoch, restore: { epoch, backupAt: BACKUP_AT, seatsWentBack: false } };
  const others = [await player.get(), await player.get("GET /pulse"), await player.get("GET /log"), ear.changes.at(-1)];
  expect(others).toMatchObject([standing, standing, { epoch }, { epoch }]);

  await noteRestore();
  expect((await player.get()).epoch).toBeGreaterThan(epoch);
  expect(await (await api.create()).get()).not.toHaveProperty("restore");
});

test("a command from an older epoch is refused, unless the backup already held it", async () => {
  const { dm } = await table();
  const send = (json, key, epoch) =>
    dm.ask("POST /commands", { json, headers: { "idempotency-key": key, "incarnum-epoch": String(epoch) } });
  const { version } = (await send({ type: "newDay" }, "kept", 0)).body;
  await noteRestore();

  expect(await send({ type: "undo", version }, "late", 0)).toMatchObject(refused(409, "restored", "March 2026"));
  expect(await send({ type: "newDay" }, "kept", 0)).toMatchObject({ status: 200, body: { version } });
  expect(await send({ type: "newDay" }, "odd", "x")).toMatchObject(refused(400, "malformed", "Incarnum-Epoch"));
  expect(await dm.send({ type: "undo", version })).toMatchObject(refused(409, "restored", "Incarnum-Epoch"));
  expect(await send({ type: "undo", version }, "late", (await dm.get()).epoch)).toMatchObject({ status: 200 });
});

test("a campaign or seat that a restore lost is told so, and one that was deleted is not", async () => {
  const [lost, deleted, reopened] = [await api.create(), await api.create(), await api.create()];
  await backend.sql("delete from public.campaigns where id = $1", [lost.campaignId]);
  await noteRestore([lost.campaignId], [reopened.campaignId]);
  await deleted.get("DELETE ");

  expect(await lost.ask("GET /pulse")).toMatchObject(refused(404, "no_such_campaign", "older than this campaign"));
  expect(await deleted.ask("GET /pulse")).toMatchObject(refused(404, "no_such_campaign", "may have been deleted"));
  expect(await reopened.ask("GET ", { token: "newer" })).toMatchObject(refused(401, "signed_out", "went back"));
  expect((await reopened.get()).restore.seatsWentBack).toBe(true);
});
