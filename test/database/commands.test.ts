import { describe, expect, onTestFinished, test } from "vitest";
import { makeTapKey } from "@/lib/protocol/tap-keys";
import { api, withBackend } from "../support/app";
import { lostPoints } from "../support/books";
import { Api, refused } from "../support/client";
import { Instance } from "../support/instances";
import { listen } from "../support/listen";
import { fetchInProcess } from "../support/routes";
import { STORAGES } from "../support/storages";

function anotherInstance() {
  const instance = new Instance();
  return new Api((path, init) => instance.run(() => fetchInProcess(path, init)));
}

/** Saves, and loses half of 4 + 4 + 4. */
const cast = (characterId) => ({ type: "cast", characterId, level: 1, faces: [15, 4, 4, 4] });
const drain = (id, amount) => ({ type: "narrativeLoss", characterIds: [id], amount });
const versionsOf = (answers) => answers.map(({ body }) => body.entry?.version ?? body).sort((a, b) => a - b);
const counting = (from, length) => Array.from({ length }, (_, index) => from + index);

describe.each(Object.entries(STORAGES))("on %s", (_, storage) => {
  const backend = withBackend(storage);

  async function table() {
    const dm = await api.create();
    const player = await api.join(dm.joinCode);
    const id = await player.add();
    return { dm, player, id, incarnum: async () => (await dm.character(id)).incarnum };
  }

  test.each([
    ["one instance", () => api],
    ["an instance each", anotherInstance],
  ])("eight players join, and then save, in the same instant, through %s", async (_, instance) => {
    const dm = await api.create();
    const players = await Promise.all(counting(1, 8).map((n) => instance().join(dm.joinCode, `Player ${n}`)));
    await Promise.all(players.map((player) => player.add()));
    const { version } = await dm.play({ type: "vileFoe", foes: [{ type: "undead", cr: 5 }] });
    const prompts = await Promise.all(players.map(async (player) => (await player.get()).view.prompts[0].id));
    const board = await listen(backend.url, (await (await api.join(dm.boardCode)).get()).channel);

    const answers = await Promise.all(
      players.map((player, index) => player.send({ type: "answerSave", promptId: prompts[index], faces: [2] })),
    );

    expect(versionsOf(answers)).toEqual(counting(version + 1, 8));
    const { view } = await dm.get();
    expect([view.prompts, view.characters.map(({ incarnum }) => incarnum)]).toEqual([[], Array(8).fill(95)]);
    await board.hears(version + 8);
    const heard = board.changes.map((change) => change.version).filter((each) => each > version);
    expect(heard).toEqual(counting(version + 1, 8));
  });

  test("when a player and the DM answer one prompt, one wins", async () => {
    const { dm, player, incarnum } = await table();
    const { view } = await dm.play({ type: "vileFoe", foes: [{ type: "fiend", cr: 9 }] });
    const answer = { type: "answerSave", promptId: view.prompts[0].id, faces: [2] };
    const answers = await Promise.all([player.send(answer), dm.through(anotherInstance()).send(answer)]);
    expect(answers.sort((a, b) => a.status - b.status)).toMatchObject([{ status: 200 }, refused(409, "prompt_closed")]);
    expect(await incarnum()).toBe(91);
  });

  test("a command sent three times at once, and again later, applies once with the same dice", async () => {
    const { dm, player, id, incarnum } = await table();
    const rolled = { type: "cast", characterId: id, level: 3 };
    const copies = [api, api, anotherInstance()].map((each) => player.through(each).send(rolled, "tap"));
    const [first, ...others] = await Promise.all(copies);
    await dm.play({ type: "newDay" });
    others.push(await player.send(rolled, "tap"));

    expect(others.map(({ body }) => body.entry)).toEqual(Array(3).fill(first.body.entry));
    expect(others[2].body).toMatchObject({ version: first.body.version + 1, view: { day: 2 } });
    expect(await incarnum()).toBe(first.body.entry.events.find(({ type }) => type === "incarnum").to);
  });

  test("a repeat gets its first answer even where the rules would now refuse it", async () => {
    const { player, id } = await table();
    const taste = { type: "tasteOfDarkness", characterId: id };
    const first = await player.send(taste, "tap");
    expect(await player.send(taste, "tap")).toMatchObject({ status: 200, body: first.body });
    expect(await player.send(taste, "another tap")).toMatchObject(refused(409, "taste_used"));
  });

  test("a screen's refused tap stays refused, though a program's key may be tried again", async () => {
    const { dm, player, id, incarnum } = await table();
    const { version } = await dm.play(drain(id, 100));
    const [first, second, third] = [1, 2, 3].map((number) => makeTapKey("phone", number));
    const refusal = await player.send(cast(id), first);
    expect([refusal.status, (await player.send(cast(id), "bot")).status]).toEqual([409, 409]);
    await dm.play({ type: "undo", version });

    expect((await player.through(anotherInstance()).send(cast(id), first)).body).toEqual(refusal.body);
    await player.get("POST /discard", { json: { key: second } });
    expect(await player.send(cast(id), first)).toMatchObject(refused(409, "tap_closed"));
    expect(await incarnum()).toBe(100);
    for (const key of [third, makeTapKey("tablet", 1), "bot"]) await player.send(cast(id), key);
    expect(await incarnum()).toBe(82);
  });

  test("a discarded command had counted, or never will, and a seat discards only its own", async () => {
    const { dm, player, id, incarnum } = await table();
    const discard = (seat, key) => seat.get("POST /discard", { json: { key } });
    expect(await discard(dm, "arrived")).toEqual({});
    const arrived = await player.send(cast(id), "arrived");
    expect(await discard(player, "arrived")).toEqual({ counted: arrived.body });
    expect(await discard(player, "late")).toEqual({});
    expect(await player.send(cast(id), "late")).toMatchObject(refused(409, "tap_closed"));
    expect(await incarnum()).toBe(94);

    const elsewhere = player.through(anotherInstance());
    for (const key of counting(1, 8).map((number) => makeTapKey("phone", number))) {
      const [sent, { counted }] = await Promise.all([player.send(cast(id), key), discard(elsewhere, key)]);
      expect(counted?.entry).toEqual(sent.body.entry);
    }
  });

  test("a key reused with another body is refused, but each seat has its own keys", async () => {
    const { dm, player, id, incarnum } = await table();
    await player.send(cast(id), "1");
    expect(await player.send({ ...cast(id), level: 2 }, "1")).toMatchObject(refused(409, "key_reused"));
    expect(await incarnum()).toBe(94);
    await dm.send(cast(id), "1");
    expect(await incarnum()).toBe(88);
  });

  test("a repeat may list its fields in another order", async () => {
    const { player } = await table();
    const adding = (hitDice) => ({ character: { hitDice, name: "Cael" }, type: "addCharacter" });
    const first = await player.send(adding({ d8: 4, d10: 2 }), "1");
    expect((await player.send(adding({ d10: 2, d8: 4 }), "1")).body).toEqual(first.body);
  });

  test("an instance that missed a commit neither refuses nor reads from what it remembers", async () => {
    const { dm, player, id, incarnum } = await table();
    const elsewhere = dm.through(anotherInstance());
    await dm.play(drain(id, 100));
    await elsewhere.play({ type: "release", characterId: id, incarnum: 50 });
    expect((await player.send(cast(id))).status).toBe(200);
    await elsewhere.play(drain(id, 4));
    expect(await incarnum()).toBe(40);
  });

  test("a commit that fails part-way leaves and sends nothing, and can be sent again", async () => {
    const { dm, player, id, incarnum } = await table();
    const before = await dm.get();
    const heard = await listen(backend.url, before.channel);
    const mend = () => backend.sql("alter table public.records drop constraint if exists broken");
    await backend.sql("alter table public.records add constraint broken check (kind <> 'characters') not valid");
    onTestFinished(mend);

    expect(await player.send(cast(id), "tap")).toMatchObject(refused(503, "database_unavailable"));
    expect(await dm.get()).toEqual(before);
    await mend();
    await player.send(cast(id), "tap");
    await heard.hears((await dm.play({ type: "newDay" })).version);
    expect(heard.changes.flatMap(({ entry, version }) => (version > before.version ? entry.type : []))).toEqual([
      "cast",
      "newDay",
    ]);
    expect(await incarnum()).toBe(94);
  });

  test("undo goes back in order, names what blocks it, and erases nothing", async () => {
    const { dm, player, id, incarnum } = await table();
    const other = await dm.add({ name: "Oda" });
    const first = (await player.play(cast(id))).version;
    const second = (await dm.play(drain(id, 200))).version;
    await dm.play(drain(other, 5));

    const blocked = await dm.send({ type: "undo", version: first });
    expect(blocked).toMatchObject(refused(409, "undo_blocked"));
    expect(blocked.body.error.details.blocker.version).toBe(second);
    const undoneBy = (await dm.play({ type: "undo", version: second })).version;
    expect(await dm.character(id)).toMatchObject({ incarnum: 94, status: "active" });
    await dm.play({ type: "undo", version: first });
    expect([await incarnum(), (await dm.character(other)).incarnum]).toEqual([100, 95]);

    expect(await dm.send({ type: "undo", version: second })).toMatchObject(refused(409, "already_undone"));
    expect(await dm.send({ type: "undo", version: 999 })).toMatchObject(refused(404, "no_such_entry"));
    const { entries } = await player.get("GET /log");
    expect(entries.find(({ version }) => version === second)).toMatchObject({ type: "narrativeLoss", undoneBy });
  });

  test("two undos of one entry at once undo it once", async () => {
    const { dm, id } = await table();
    const undo = { type: "undo", version: (await dm.play(drain(id, 7))).version };
    const answers = await Promise.all([dm.send(undo), dm.through(anotherInstance()).send(undo)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test("an amendment keeps the dice, and can itself be undone", async () => {
    const { dm, player, id, incarnum } = await table();
    const failed = await player.play({ type: "cast", characterId: id, level: 3, faces: [11, 6, 5, 4] });
    expect(await incarnum()).toBe(85);
    const { version } = await player.play({ type: "amend", version: failed.version, changes: { save: { flat: 2 } } });
    expect([version, await incarnum()]).toEqual([failed.version + 1, 93]);
    await dm.play({ type: "undo", version });
    expect(await incarnum()).toBe(85);
    const { ledger, characters } = await dm.get("GET /export");
    expect(lostPoints(ledger, characters)).toEqual([]);
  });

  test("deleting a campaign leaves no row of it", async () => {
    const { dm, player } = await table();
    await player.get("GET /pulse");
    await player.get("POST /discard", { json: { key: "tap" } });
    const rows = () =>
      backend.sql(
        `select campaign_id from public.records where campaign_id = $1
         union all select campaign_id from public.ledger where campaign_id = $1
         union all select campaign_id from public.closed_taps where campaign_id = $1
         union all select campaign_id from public.codes where campaign_id = $1
         union all select campaign_id from public.presence where campaign_id = $1`,
        [dm.campaignId],
      );
    expect(await rows()).not.toEqual([]);
    await dm.get("DELETE ");
    expect(await rows()).toEqual([]);
  });

  test("a restart loses no value, prompt, seat, entry or key", async () => {
    const { dm, player, id } = await table();
    const first = await player.send(cast(id), "tap");
    await dm.play({ type: "offerWhisper", characterId: id, text: "Say yes" });
    const everything = (via) =>
      Promise.all([dm.through(via).get(), player.through(via).get(), dm.through(via).get("GET /export")]);
    const before = await everything(api);

    await backend.restart();

    const fresh = anotherInstance();
    expect((await player.through(fresh).send(cast(id), "tap")).body.entry).toEqual(first.body.entry);
    expect(await everything(fresh)).toEqual(before);
  });
});
