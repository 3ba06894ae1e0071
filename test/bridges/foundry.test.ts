import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Table } from "@/integrations/foundry/table";
import { giveUpOn } from "@/integrations/foundry/waiting";
import { api, withBackend } from "@/test/support/app";
import { eventually } from "@/test/support/eventually";
import { fetchInProcess } from "@/test/support/routes";

const backend = withBackend();
const [OLD, NEW] = ["http://old.test", "http://new.test"];
const realFetch = fetch;

/** What Foundry showed, what its user answers, and how the old address behaves. */
let foundry: { chat: string[]; notices: string[]; questions: string[]; answer: boolean; old: "up" | "down" | "mute" };

beforeEach(() => {
  foundry = { chat: [], notices: [], questions: [], answer: true, old: "up" };
  const stored = new Map<string, string>();
  const confirm = async ({ content }) => foundry.questions.push(content) && foundry.answer;
  const globals = {
    localStorage: { getItem: (key) => stored.get(key), setItem: (key, value) => stored.set(key, value) },
    game: { world: { id: "world" }, user: { id: "player" }, users: [] },
    ui: { notifications: { warn: (html) => foundry.notices.push(html) } },
    ChatMessage: { create: ({ content }) => foundry.chat.push(content) },
    foundry: { applications: { api: { DialogV2: { confirm } } } },
    async fetch(url, init) {
      const origin = [OLD, NEW].find((each) => String(url).startsWith(each));
      if (!origin) return realFetch(url, init);
      const line = origin === OLD ? foundry.old : "up";
      const sent = { ...init, headers: Object.fromEntries(init.headers) };
      const response = line !== "down" && (await fetchInProcess(url.slice(origin.length), sent));
      if (line !== "up") throw new TypeError("Failed to fetch");
      return response;
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
});

async function paired(phone, characterId, origin) {
  const { code } = await phone.get("POST /pairings", { json: { characterId } });
  const table = new Table({ ...(await api.get("POST /pair", { token: code })), origin });
  onTestFinished(() => table.close());
  await table.open();
  return table;
}

async function night() {
  const dm = await api.create();
  const phone = await api.join(dm.joinCode);
  const characterId = await phone.add();
  const table = await paired(phone, characterId, OLD);
  const cast = () => table.send({ type: "cast", characterId, spell: "Shield", level: 1 });
  async function leaveWaiting(old) {
    foundry.old = old;
    void cast();
    await eventually(() => expect(foundry.notices.at(-1)).toContain("do not enter it twice"));
  }
  const casts = async () => (await dm.get("GET /log?after=0")).entries.filter(({ type }) => type === "cast").length;
  return { dm, phone, characterId, table, cast, leaveWaiting, casts };
}

const restore = () => backend.sql("select public.note_restore(now(), '[]', '[]')");
const HANDED_BACK = expect.stringContaining("Not sent: Wren’s Shield at level 1.");
const CARD = expect.stringContaining("<strong>Wren");

test.each(["down", "mute"])("a cast that waits on an address that is %s counts once at the next", async (old) => {
  const { phone, characterId, table, leaveWaiting, casts } = await night();
  await leaveWaiting(old);
  table.close();
  await paired(phone, characterId, NEW);
  await eventually(() => expect(foundry.chat).toEqual([CARD]));
  expect([await casts(), foundry.questions]).toEqual([1, []]);
});

test("one that waits for another campaign is handed back", async () => {
  const { dm, table, leaveWaiting } = await night();
  await leaveWaiting("down");
  table.close();
  for (const _ of [1, 2]) giveUpOn(dm.campaignId);
  expect(foundry.chat).toEqual([HANDED_BACK]);
});

test("one that may have arrived from another seat is not sent again unasked", async () => {
  const { dm, characterId, leaveWaiting, casts } = await night();
  await leaveWaiting("mute");
  const phone = await api.join(dm.joinCode);
  await phone.play({ type: "claimCharacter", characterId });
  await dm.play({ type: "answerClaims", seatIds: [(await phone.get()).view.seat.id], approve: true });
  Object.assign(foundry, { old: "up", answer: false });
  await eventually(() => expect(foundry.chat).toEqual([HANDED_BACK]));
  expect([await casts(), foundry.questions]).toEqual([1, [expect.stringContaining("look in the log first")]]);
});

test("a cast after a restore counts, and one that waited through it is asked about", async () => {
  const { cast, leaveWaiting, casts } = await night();
  await restore();
  await cast();
  expect([await casts(), foundry.notices, foundry.questions]).toEqual([1, [], []]);

  await leaveWaiting("down");
  await restore();
  foundry.old = "up";
  await eventually(() => expect(foundry.chat).toEqual([CARD, CARD]));
  expect([await casts(), foundry.questions]).toEqual([2, [expect.stringContaining("went back to a backup")]]);
});

test("a browser that the DM unpaired says so, and hands back what waited", async () => {
  const { dm, table, leaveWaiting, casts } = await night();
  await leaveWaiting("down");
  await dm.get(`DELETE /pairings?pairingId=${table.pairing.pairingId}`);
  foundry.old = "up";
  await eventually(() => expect(foundry.chat).toEqual([HANDED_BACK]));
  expect([await casts(), table.revoked, foundry.notices.at(-1)]).toEqual([
    0,
    true,
    expect.stringContaining("no longer paired"),
  ]);
});
