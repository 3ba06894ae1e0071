import { rm } from "node:fs/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { restore } from "@/cli/commands/restore";
import { dataFolder, listBackups } from "@/supabase/local/database/folder";
import { api } from "@/test/support/app";
import { freshDataDir, startBackend } from "@/test/support/backend";
import { startDiscord, webhookUrl } from "@/test/support/discord";

const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

test("after a restore each channel gets one line, nothing twice, and what it still lacked", async () => {
  const [dataDir, discord] = [await freshDataDir(), await startDiscord()];
  process.env.INCARNUM_DISCORD_API = discord.api;
  let backend = await startBackend({ dataDir });
  onTestFinished(async () => {
    await Promise.all([backend.close(), discord.close()]);
    await rm(dataDir, { recursive: true });
  });
  async function table(thread: number) {
    const dm = await api.create();
    const characterIds = [await dm.add()];
    return {
      connect: () =>
        dm.get("PUT /discord", { json: { url: `${webhookUrl(thread)}?thread_id=${thread}`, posts: "all" } }),
      lose: (reason) => dm.play({ type: "narrativeLoss", characterIds, amount: 1, reason }),
      status: () => dm.get("GET /discord"),
      heard: () =>
        discord.messages
          .filter(({ query }) => query.thread_id === String(thread))
          .flatMap(({ embeds }) =>
            embeds.map(({ title }) => /\((.+)\)|backup/.exec(title)?.findLast(Boolean) ?? "hello"),
          ),
    };
  }
  const [caughtUp, behind, newer] = [await table(1), await table(2), await table(3)];
  const refuse =
    (...words) =>
    (body) =>
      words.some((word) => JSON.stringify(body).includes(word)) ? 429 : "fine";

  await Promise.all([caughtUp.connect(), behind.connect()]);
  discord.mood = refuse("late", "stuck");
  await Promise.all([caughtUp.lose("late"), behind.lose("stuck")]);
  await backend.backups.take();
  const [backup] = await listBackups(dataFolder(dataDir));
  discord.mood = refuse("stuck");
  await newer.connect();
  for (const each of [caughtUp, behind, newer]) await each.lose("erased");
  await until(() => expect([caughtUp.heard().at(-1), newer.heard().at(-1)]).toEqual(["erased", "erased"]));
  // A post counts as sent only once Discord's answer is noted. Stopping before that repeats it, restore or not.
  const level = "select from discord_progress join campaigns on id = campaign_id where (cursor->>0)::int > version";
  await until(async () => expect(await backend.sql(level)).toHaveLength(2));
  await backend.close();

  vi.spyOn(console, "log").mockImplementation(() => {});
  await restore({ port: 0, source: { kind: "embedded", dataDir } }, backup, false);
  discord.mood = () => "fine";
  backend = await startBackend({ dataDir });
  await caughtUp.status();
  await until(() => expect(caughtUp.heard().at(-1)).toBe("backup"));
  for (const each of [caughtUp, behind, newer]) await each.lose("anew");
  await until(() =>
    expect([caughtUp, behind, newer].map(({ heard }) => heard().at(-1))).toEqual(["anew", "anew", "anew"]),
  );
  expect([caughtUp.heard(), behind.heard(), newer.heard(), discord.broken]).toEqual([
    ["hello", "late", "erased", "backup", "anew"],
    ["hello", "stuck", "backup", "anew"],
    ["hello", "erased", "backup", "anew"],
    [],
  ]);
});
