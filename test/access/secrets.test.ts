import { expect, test, vi } from "vitest";
import { visit } from "@/lib/server/access";
import { logPage } from "@/lib/server/reads/reads";
import { api, withBackend } from "../support/app";
import type { Seat } from "../support/client";
import { listen } from "../support/listen";
import { ROUTES } from "../support/routes";

const backend = withBackend();

const READS = ROUTES.flatMap((route) => /^GET \/campaigns\/\{id\}(.*)$/.exec(route)?.[1] ?? []);

/** A seat with all that it is sent: frames, replies, refusals and downloads. */
async function watched(seat: Seat) {
  const snapshot = await seat.get();
  const socket = await listen(backend.url, snapshot.channel);
  const replies: string[] = [];
  return {
    seat,
    socket,
    topic: snapshot.channel.topic,
    async send(command) {
      const answer = await seat.send(command);
      replies.push(answer.text);
      return answer;
    },
    async read() {
      for (const path of READS) replies.push((await seat.ask(`GET ${path}`)).text);
    },
    received: () => [...replies, ...socket.frames].join("\n"),
  };
}

async function seatTable(settings = {}) {
  const dm = await api.create({ systems: ["incarnum", "corruption"], ...settings });
  const [owner, other] = [await api.join(dm.joinCode, "Owner"), await api.join(dm.joinCode, "Other")];
  const [id] = [await owner.add({ name: "Vex" }), await other.add({ name: "Brak" })];
  const seats = { dm, bot: await dm.issueToken(), owner, other, board: await api.join(dm.boardCode) };
  const watchers = {};
  for (const [name, seat] of Object.entries(seats)) watchers[name] = await watched(seat);

  async function readAll() {
    const { version } = await dm.get();
    for (const { socket, read } of Object.values(watchers)) await Promise.all([socket.hears(version), read()]);
  }
  /** Exactly who has been sent it. Those who should have it show that the search can find it. */
  const whoHas = (canary: string | RegExp) =>
    Object.keys(watchers).filter((name) => watchers[name].received().match(canary));
  return { dm, id, watchers, readAll, whoHas };
}

test("each secret reaches exactly those who may know it", async () => {
  const { dm, id, watchers, readAll, whoHas } = await seatTable();
  const foes = (name) => [{ name, type: "fiend", cr: 27 }];
  const save = { ability: "con", dc: 37, onSuccess: "half" };
  const npc = await dm.add({ name: "CanaryNpc", npc: true, hidden: true });
  for (const command of [
    { type: "startNight" },
    { type: "setNotes", notes: "CanaryNotes" },
    { type: "saveEncounter", encounter: { name: "CanaryEncounter", foes: foes("CanaryPrepared") } },
    { type: "savePreset", preset: { name: "CanaryPreset", amount: 3 } },
    { type: "cast", characterId: npc, level: 1, spell: "CanaryNpcSpell" },
    { type: "replaceLink", link: "personal", characterId: id },
    { type: "replaceLink", link: "tv" },
    { type: "narrativeLoss", characterIds: [id], amount: 1, reason: "CanaryPublic" },
    { type: "narrativeLoss", characterIds: [id], amount: 1, reason: "CanaryPrivate", private: true },
    { type: "vileFoe", foes: foes("CanaryFoe"), characterIds: [id] },
    { type: "assault", characterIds: [id], amount: 2, name: "CanaryDrain", save },
    { type: "offerWhisper", characterId: id, text: "CanaryTemptation" },
  ]) {
    await dm.play(command);
  }
  await watchers.owner.send({ type: "askDm", characterId: id, asks: "whisper", text: "CanaryRequest" });
  await readAll();

  // The other player pries at everything by id and by version, and the owner at their own entries.
  const { view, version } = await dm.get();
  for (const { id: promptId } of view.prompts) await watchers.other.send({ type: "answerSave", promptId });
  await watchers.other.send({ type: "tasteOfDarkness", characterId: npc });
  await watchers.other.send({ type: "claimCharacter", characterId: npc });
  for (let each = 1; each <= version; each++) {
    for (const player of [watchers.owner, watchers.other])
      await player.send({ type: "amend", version: each, changes: {} });
  }
  for (const { id: promptId, kind } of view.prompts) {
    if (kind === "save") await watchers.owner.send({ type: "answerSave", promptId, faces: [20] });
    if (kind === "whisper") await watchers.owner.send({ type: "acceptWhisper", promptId, die: "d4" });
  }
  await dm.play({ type: "undo", version: (await dm.get()).version });
  await readAll();

  const links = await dm.get("GET /links");
  const hashes = await backend.sql("select data->>'tokenHash' as hash from public.records where kind = 'seats'");
  const readers = {
    "dm bot owner other board": ["CanaryPublic"],
    "dm bot owner": ["CanaryPrivate", "CanaryTemptation", "CanaryRequest", /"cause": ?"whisper"/],
    "dm bot": [
      ...["CanaryNotes", "CanaryEncounter", "CanaryPrepared", "CanaryPreset", "CanaryNpc", "CanaryNpcSpell", npc],
      ...["CanaryFoe", "CanaryDrain", "fiend", /"cr": ?27/, /"dc": ?23/, /"dc": ?37/],
    ],
    dm: [links.join, links.board, links.recovery, links.tv.code, links.personal[0].code],
    "": [
      backend.secretKey,
      ...hashes.map(({ hash }) => hash),
      ...["dm", "bot", "owner", "other"].map((name) => watchers[name].seat.token),
    ],
  };
  for (const [names, canaries] of Object.entries(readers)) {
    for (const canary of canaries) expect.soft(whoHas(canary).join(" "), String(canary)).toBe(names);
  }
  for (const [name, { topic }] of Object.entries(watchers)) expect(whoHas(topic)).toEqual([name]);

  await dm.play({ type: "revealFoes" });
  await readAll();
  expect(whoHas("CanaryFoe")).toEqual(Object.keys(watchers));
});

test("where only bands are shown, an exact value reaches its owner and the DM alone", async () => {
  const { dm, id, readAll, whoHas } = await seatTable({ bandsOnly: true });
  await dm.play({ type: "narrativeLoss", characterIds: [id], amount: 37 });
  await readAll();
  // Not as part of a time, an id or a topic.
  for (const exact of [/(?<![\w-]|\d[:.])63(?![\w-])/, /(?<!\w|\d[:.-])37(?![\w-])/]) {
    expect(whoHas(exact)).toEqual(["dm", "bot", "owner"]);
  }
});

test.each([
  ["a frozen board", { frozen: true }, () => ({ type: "setStage", frozen: false })],
  ["a held reveal", { holdReveals: true }, (characterId) => ({ type: "reveal", characterId })],
])("%s keeps a fall from the table until the DM lifts it", async (_, stage, lift) => {
  const { dm, id, watchers, readAll, whoHas } = await seatTable();
  const fall = /CanaryFall|"(status|type|value)": ?"possessed"/;
  await dm.play({ type: "setStage", ...stage });
  await dm.play({ type: "narrativeLoss", characterIds: [id], amount: 100, reason: "CanaryFall" });
  await readAll();
  expect(whoHas(fall)).toEqual(["dm", "bot", "owner"]);
  await dm.play(lift(id));
  await readAll();
  expect(whoHas(fall)).toEqual(Object.keys(watchers));
});

test("a log read that began before a freeze does not show an undo made behind it", async () => {
  const dm = await api.create();
  const { version } = await dm.play({ type: "narrativeLoss", characterIds: [await dm.add()], amount: 5 });
  const begun = await visit(await api.join(dm.boardCode));
  await dm.play({ type: "setStage", frozen: true });
  await dm.play({ type: "undo", version });
  const [entry] = (await logPage(begun, version - 1, 10)).entries;
  expect([entry.version, entry.undoneBy]).toEqual([version, undefined]);
});

test("a failed commit logs its cause, and no token, code or text", async ({ onTestFinished }) => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const dm = await api.create();
  await backend.sql("alter table public.records add constraint broken check (false) not valid");
  onTestFinished(() => backend.sql("alter table public.records drop constraint broken"));

  const answers = [
    await dm.send({ type: "setNotes", notes: "Canary" }),
    await dm.send({ type: "setJoins", open: false }),
  ];
  const said = JSON.stringify([logged.mock.calls, answers.map(({ text }) => text)]);
  expect(said).toContain("violates check constraint");
  expect(said).not.toMatch(new RegExp(["Canary", dm.token, dm.joinCode, dm.boardCode, dm.recoveryCode].join("|")));
});
