import { rm } from "node:fs/promises";
import { expect, onTestFinished, test } from "vitest";
import { ACCESS_COMMANDS, randomCharacter, randomCommand } from "@/test/support/arbitraries";
import { freshDataDir } from "@/test/support/backend";
import { Api } from "@/test/support/client";
import { type Mood, startDiscord, WEBHOOK_TOKEN, webhookUrl } from "@/test/support/discord";
import { eventually } from "@/test/support/eventually";
import { freshDatabase, hasPostgres } from "@/test/support/postgres";
import { seeded } from "@/test/support/random";
import { startServer } from "@/test/support/server";

const SECRET = "zzsecretzz";
const STEPS = 160;

/** Works out from the board's own log, command by command, the order in which entries become public. */
function boardWatcher(board) {
  const shown = new Map<number, number>();
  const order: number[] = [];
  async function look(after: number) {
    for (const { version, events } of (await board.get(`GET /log?after=${after}&limit=500`)).entries) {
      if (events.length > (shown.get(version) ?? 0)) order.push(version);
      shown.set(version, events.length);
    }
  }
  return { order, look };
}

const veilsIn = ({ dm }) => JSON.stringify([dm.stage.frozen, dm.held]);

test("a night of 429s, 500s, hangs and a restart posts every public entry in order, and no secret", async () => {
  const random = seeded(17);
  const discord = await startDiscord();
  // Two instances need a database that they can share.
  const database = hasPostgres ? await freshDatabase() : null;
  const env = {
    INCARNUM_DISCORD_API: discord.api,
    INCARNUM_RATE_LIMIT: "off",
    INCARNUM_DATABASE_URL: database?.url ?? "",
  };
  const dataDirs = await Promise.all((database ? [1, 2] : [1]).map(freshDataDir));
  const startAll = () => Promise.all(dataDirs.map((dataDir) => startServer({ dataDir, env })));
  let servers = await startAll();
  let output = "";
  async function killAll() {
    await Promise.all(servers.map((server) => server.kill()));
    output += servers.map((server) => server.output()).join("");
  }
  onTestFinished(async () => {
    await Promise.all([killAll(), discord.close()]);
    await Promise.all([database?.drop(), ...dataDirs.map((dir) => rm(dir, { recursive: true, force: true }))]);
  });

  const api = new Api((path, init) => fetch(random.pick(servers).url + path, init));
  const dm = await api.create({ systems: ["incarnum", "corruption"] });
  const board = await api.join(dm.boardCode);
  await dm.get("PUT /discord", { json: { url: webhookUrl(), posts: "all" } });
  const weather: Mood[] = [429, 500, "fine", "hang", "fine", 429, "drop", 500];
  discord.mood = () => weather.shift() ?? "fine";

  const watcher = boardWatcher(board);
  let { view } = await dm.get();
  async function play(command) {
    const { body } = await dm.send(command);
    if (!body.entry) return;
    // Only a veil that lifts brings older entries into sight, and reading them all each time is slow.
    await watcher.look(veilsIn(body.view) === veilsIn(view) ? body.entry.version - 1 : 0);
    view = body.view;
    return body.entry;
  }
  for (const name of ["Wren", "Brak", "Pip"])
    await play({ type: "addCharacter", character: { ...randomCharacter(random), name, npc: false, hidden: false } });
  await play({ type: "addCharacter", character: { name: SECRET, npc: true, hidden: true } });

  const log = [];
  const without = [...ACCESS_COMMANDS, "changeSettings", "placeCharacter", "setStage"];
  for (let step = 0; step < STEPS; step++) {
    const [{ id }] = view.characters;
    if (step % 20 === 5) await play({ type: "setStage", frozen: step % 40 === 5, holdReveals: step > STEPS / 2 });
    if (step % 40 === 0) {
      await play({ type: "narrativeLoss", characterIds: [id], amount: 1, reason: SECRET, private: true });
      await play({ type: "offerWhisper", characterId: id, text: SECRET });
      await play({ type: "setNotes", notes: SECRET });
    }
    log.push(...[await play(randomCommand(view, random, { log, without }))].filter(Boolean));
    if (step === STEPS / 2) await eventually(() => expect(weather).toEqual([]));
  }

  // The last posts are left waiting at the kill, and no request follows the start.
  discord.mood = () => 500;
  await play({ type: "newDay" });
  await eventually(() => expect(discord.moods.at(-1)).toBe(500));
  await eventually(async () => expect((await dm.get("GET /discord")).problem).toContain("not answering"));
  // Whatever the short looks missed would join the order here, out of its place.
  await watcher.look(0);
  await killAll();
  discord.mood = () => "fine";
  servers = await startAll();

  const versions = (messages) =>
    messages.flatMap(({ embeds }) => embeds.flatMap(({ footer }) => (footer ? Number(footer.text.slice(6)) : [])));
  const answered = () => versions(discord.messages.filter(({ unanswered }) => !unanswered));
  await eventually(() => expect(answered().at(-1)).toBe(watcher.order.at(-1)));
  expect(answered()).toEqual(watcher.order);
  expect(watcher.order.length).toBeGreaterThan(STEPS / 3);
  expect(watcher.order).not.toEqual(watcher.order.toSorted((a, b) => a - b));
  expect(discord.messages.length).toBeLessThan(watcher.order.length);
  expect(discord.broken).toEqual([]);
  expect(JSON.stringify(discord.messages)).not.toContain(SECRET);
  expect(output).not.toContain(WEBHOOK_TOKEN);
}, 400_000);
