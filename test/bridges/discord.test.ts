import { afterEach, beforeEach, expect, test } from "vitest";
import { api, withBackend } from "@/test/support/app";
import { refused } from "@/test/support/client";
import { startDiscord, WEBHOOK_TOKEN, webhookUrl } from "@/test/support/discord";
import { eventually } from "@/test/support/eventually";

withBackend();
let discord: Awaited<ReturnType<typeof startDiscord>>;
let connected = [];
beforeEach(async () => {
  discord = await startDiscord();
  process.env.INCARNUM_DISCORD_API = discord.api;
});
afterEach(async () => {
  for (const dm of connected) await dm.get("DELETE /discord");
  connected = [];
  await discord.close();
  expect(discord.broken).toEqual([]);
});

const connect = (dm, posts = "all", url = webhookUrl()) => dm.ask("PUT /discord", { json: { url, posts } });
const told = () =>
  discord
    .embeds()
    .slice(1)
    .map(({ title, description = "" }) => `${title}\n${description}`);

async function table(posts = "all", names = ["Wren"]) {
  const dm = await api.create();
  const ids = [];
  for (const name of names) ids.push(await dm.add({ name }));
  expect((await connect(dm, posts)).status).toBe(200);
  connected.push(dm);
  const lose = async (amount, more = {}) =>
    (await dm.play({ type: "narrativeLoss", characterIds: [ids[0]], amount, ...more })).version;
  /** Posts go in order, so once a night's start has arrived, all before it has. */
  async function settled() {
    const { version } = await dm.play({ type: "startNight" });
    await eventually(() => expect(discord.embeds().at(-1).footer?.text).toBe(`Entry ${version}`));
    return told().slice(0, -1);
  }
  return { dm, ids, lose, settled };
}

test.each([
  "http://discord.com/api/webhooks/1/abc",
  "https://discord.com.example.test/api/webhooks/1/abc",
  "https://discord.com@example.test/api/webhooks/1/abc",
  "https://discord.com:8443/api/webhooks/1/abc",
  "https://discord.com/api/webhooks/1/abc/slack",
  "https://discord.com/api/webhooks/1/abc?thread_id=x",
  "https://discord.com/channels/1/2",
  "my webhook",
])("%s is refused, and nothing is called", async (url) => {
  const answer = await connect(await api.create(), "all", url);
  expect(answer).toMatchObject(refused(400, "malformed", "Copy Webhook URL"));
  expect([answer.text.includes("abc"), discord.moods]).toEqual([false, []]);
});

test("a webhook is tested, only the DM manages it, and its URL is never given back", async () => {
  const dm = await api.create();
  const player = await api.join(dm.joinCode);
  expect((await connect(player)).status).toBe(403);
  expect(await connect(dm, "all", `${webhookUrl()}typo`)).toMatchObject(refused(400, "webhook_refused"));
  expect((await dm.get("GET /discord")).posts).toBe(null);

  const pasted = ` https://canary.discordapp.com/api/v10/webhooks/1/${WEBHOOK_TOKEN}/?thread_id=77 `;
  const answer = await connect(dm, "moments", pasted);
  connected.push(dm);
  expect(answer.body).toEqual({ posts: "moments", stopped: false, problem: null });
  expect(discord.messages).toMatchObject([{ query: { thread_id: "77" }, embeds: [{ title: "🕯️ The Long Dark" }] }]);
  for (const line of ["GET ", "GET /log", "GET /log.csv", "GET /export", "GET /links", "GET /discord"]) {
    expect((await dm.ask(line)).text, line).not.toContain(WEBHOOK_TOKEN);
  }
  expect((await player.get("GET /log")).entries).toEqual([]);
});

test("a test post that meets a 429 waits its turn", async () => {
  discord.mood = () => (discord.moods.length === 0 ? 429 : "fine");
  const { settled } = await table();
  expect([await settled(), discord.embeds()[0].description]).toEqual([[], expect.stringContaining("is connected")]);
});

test.each([429, 500, "drop"] as const)("a test post that meets %s is not called sent until it is", async (mood) => {
  discord.mood = () => mood;
  const dm = await api.create();
  connected.push(dm);
  const problems = [(await connect(dm)).body.problem, (await dm.get("GET /discord")).problem];
  expect(problems).toEqual([expect.stringContaining("wait"), expect.stringContaining("wait")]);
  discord.mood = () => "fine";
  await eventually(async () => expect((await dm.get("GET /discord")).problem).toBe(null));
  expect(discord.messages.at(-1)).toMatchObject({ unanswered: false, embeds: [{ title: "🕯️ The Long Dark" }] });
});

test("a long pause that Discord asks for is told to the DM", async () => {
  const { dm, lose } = await table();
  Object.assign(discord, { mood: () => 429, retryAfter: 60 });
  await lose(1);
  await eventually(async () => expect((await dm.get("GET /discord")).problem).toContain("asked for a pause"));
});

test.each([
  ["one line of Japanese", "魂の炎が揺れた。".repeat(625)],
  ["many lines of it", "魂の炎が揺れた。\n".repeat(1300)],
  ["emoji", "🔥".repeat(5000)],
  ["what JSON escapes", '"\\'.repeat(5000)],
])("a recap in %s is split by bytes, and arrives whole", async (_, text) => {
  const { dm, settled } = await table();
  await dm.get("POST /discord/recap", { json: { text } });
  expect((await settled()).join("").replace(/📖 The night’s recap|\n/g, "")).toBe(text.replaceAll("\n", ""));
});

test("a post that Discord always fails is given up, and the channel is told", async () => {
  const { lose, settled } = await table();
  discord.mood = (body) => (JSON.stringify(body).includes("cursed") ? 500 : "fine");
  for (const reason of ["cursed", "next"]) await lose(1, { reason });
  expect(await settled()).toEqual([expect.stringContaining("held up"), expect.stringContaining("next")]);
});

test("a post outlasts an outage that ends just as it is doubted", async () => {
  const { lose, settled } = await table();
  discord.mood = () => (discord.moods.length <= 4 ? 500 : "fine");
  await lose(1, { reason: "patient" });
  expect(await settled()).toEqual([expect.stringContaining("held up"), expect.stringContaining("patient")]);
});

test("big moments say who owes a save, with a link that holds no code, and never name the hidden", async () => {
  const { dm, ids, settled } = await table("moments", ["Wren", "Brak", "Pip"]);
  const spy = await dm.add({ name: "Spy", npc: true, hidden: true });
  const assault = { type: "assault", amount: 5, save: { ability: "wis", dc: 12, onSuccess: "half" } };
  await dm.play({ ...assault, characterIds: [spy] });
  const { version } = await dm.play({ ...assault, characterIds: [ids[0], ids[1], spy] });
  await dm.play({ type: "undo", version });
  const [owed, ...later] = await settled();
  const [title, names, link] = owed.split("\n");
  expect([title, names]).toEqual(["🎲 A save is owed", "Waiting on **Wren**, **Brak**."]);
  expect(link).toMatch(new RegExp(`^\\[Open your screen\\]\\(http://[^/]+/play/${dm.campaignId}\\)$`));
  expect(later).toEqual([expect.stringContaining(`Undoes entry ${version}`)]);
  expect(JSON.stringify(discord.messages)).not.toContain("Spy");
});

test("big moments leave out ordinary play, and their undo names what it takes back", async () => {
  const { dm, lose, settled } = await table("moments");
  await dm.play({ type: "undo", version: await lose(5) });
  const version = await lose(100);
  await dm.play({ type: "undo", version });
  expect(await settled()).toEqual([
    expect.stringMatching(/^💀 Wren: Possessed, lost 100.*\n\*\*−100 Incarnum/),
    expect.stringMatching(new RegExp(`Undoes entry ${version}\n~~Wren: .*Possessed.*~~$`)),
  ]);
});

test("a replay is posted as a correction, in a channel of big moments too if it takes one away", async () => {
  const { dm, lose, settled } = await table("moments");
  const [mistake, fatal] = [await lose(60), await lose(40)];
  await dm.play({ type: "undo", version: mistake, replay: true });
  expect(await settled()).toEqual([
    expect.stringContaining("Possessed"),
    expect.stringMatching(
      new RegExp(`^↩️ Undoes entry ${mistake}\n~~.*~~\nAs it now stands:\nEntry ${fatal}: .*100 to 60.$`),
    ),
  ]);
});

test("what a frozen board hid is posted at the thaw, even by a Discord that was down throughout", async () => {
  const { dm, lose, settled } = await table();
  discord.mood = () => 500;
  await dm.play({ type: "setStage", frozen: true });
  await lose(11);
  await dm.play({ type: "undo", version: await lose(22) });
  await dm.play({ type: "newDay" });
  await dm.play({ type: "setStage", frozen: false });
  await lose(33, { reason: "the hidden door", private: true });
  await eventually(async () => expect((await dm.get("GET /discord")).problem).toContain("not answering"));
  discord.mood = () => "fine";
  expect(await settled()).toEqual(["day 2", "−11", "−33"].map((words) => expect.stringContaining(words)));
  expect(JSON.stringify(discord.messages)).not.toContain("hidden door");
  expect(discord.messages.length).toBeLessThanOrEqual(3);
});

test("names stay text, and a crowd or a long recap is split to fit", async () => {
  const names = ["@everyone **[a](https://b.test)**", ...Array.from({ length: 50 }, (_, n) => `${"_".repeat(70)}${n}`)];
  const { dm, ids, settled } = await table("all", names);
  await dm.play({ type: "narrativeLoss", characterIds: ids, amount: 3 });
  const recap = { json: { text: "A line of the story.\n".repeat(500) }, headers: { "idempotency-key": "once" } };
  for (const _ of [1, 2]) await dm.get("POST /discord/recap", recap);
  const text = (await settled()).join("\n");
  expect([text.match(/100 to 97/g).length, text.match(/A line of/g).length]).toEqual([51, 500]);
  expect(text).not.toMatch(/@everyone|https:\/\/|[^\\]\[a/);
});

test("a post that Discord rejects is skipped alone", async () => {
  const { lose, settled } = await table();
  discord.mood = () => 429;
  for (const reason of ["first", "forbidden", "third"]) await lose(1, { reason });
  discord.mood = (body) => (JSON.stringify(body).includes("forbidden") ? 400 : "fine");
  expect(await settled()).toEqual([expect.stringContaining("first"), expect.stringContaining("third")]);
});

test("a deleted webhook is never called again, and the DM is told", async () => {
  const { dm, lose } = await table();
  discord.mood = () => 404;
  await lose(1);
  await eventually(async () => expect(await dm.get("GET /discord")).toMatchObject({ posts: null, stopped: true }));
  expect((await dm.get("GET /log")).entries.at(-1).events).toMatchObject([{ type: "discord", did: "stopped" }]);
  await lose(2);
  expect(await dm.ask("POST /discord/recap", { json: { text: "Tonight" } })).toMatchObject(refused(409, "no_webhook"));

  discord.mood = () => "fine";
  expect((await connect(dm, "all", webhookUrl(2))).body.stopped).toBe(false);
  await lose(3);
  await eventually(() => expect(told().slice(1)).toEqual([expect.stringContaining("−3")]));
});
