import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { restore } from "@/cli/commands/restore";
import { dataFolder, listBackups } from "@/supabase/local/database/folder";
import { api, withBackend } from "@/test/support/app";
import { freshDataDir, startBackend } from "@/test/support/backend";
import { startDiscord, webhookUrl } from "@/test/support/discord";
import { eventually } from "@/test/support/eventually";
import { STORAGES } from "@/test/support/storages";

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
  await eventually(() => expect([caughtUp.heard().at(-1), newer.heard().at(-1)]).toEqual(["erased", "erased"]));
  // A post counts as sent only once Discord's answer is noted. Stopping before that repeats it, restore or not.
  const level = "select from discord_progress join campaigns on id = campaign_id where (cursor->>0)::int > version";
  await eventually(async () => expect(await backend.sql(level)).toHaveLength(2));
  await backend.close();

  vi.spyOn(console, "log").mockImplementation(() => {});
  await restore({ port: 0, source: { kind: "embedded", dataDir } }, backup, false);
  discord.mood = () => "fine";
  backend = await startBackend({ dataDir });
  await caughtUp.status();
  await eventually(() => expect(caughtUp.heard().at(-1)).toBe("backup"));
  for (const each of [caughtUp, behind, newer]) await each.lose("anew");
  await eventually(() =>
    expect([caughtUp, behind, newer].map(({ heard }) => heard().at(-1))).toEqual(["anew", "anew", "anew"]),
  );
  expect([caughtUp.heard(), behind.heard(), newer.heard(), discord.broken]).toEqual([
    ["hello", "late", "erased", "backup", "anew"],
    ["hello", "stuck", "backup", "anew"],
    ["hello", "erased", "backup", "anew"],
    [],
  ]);
});

describe.each(Object.entries(STORAGES))("on %s, a backup of version 9 posts on", (_, storage) => {
  const backend = withBackend(storage);
  const at = (version, hook_key = "hook") => ({ hook_key, cursor: [version, version, 0] });
  const END = [9, 10, 0];

  test.each([
    ["from its end, if nothing says what was posted", at(3), null, END],
    ["from its end, if only another webhook is known", at(3), at(5, "other"), END],
    ["from its end, if posting had gone further", at(3), at(12), END],
    ["from where posting had got to", at(3), at(5), at(5).cursor],
    ["from there too, if it had another webhook", at(7, "other"), at(5), at(5).cursor],
    ["from its own place, if it undoes a restore", at(7), at(5), at(7).cursor],
  ])("%s", async (_, inBackup, replaced, cursor) => {
    const id = randomUUID();
    await backend.sql("insert into public.campaigns (id, format, version) values ($1, 3, 9)", [id]);
    await backend.sql(`insert into public.records values ($1, 'links', '', '{"discord": {"key": "hook"}}')`, [id]);
    await backend.sql("insert into public.discord_progress values ($1, $2, $3::text::jsonb, null, now())", [
      id,
      inBackup.hook_key,
      JSON.stringify(inBackup.cursor),
    ]);
    const posted = JSON.stringify(replaced ? [{ campaign_id: id, ...replaced }] : []);
    await backend.sql("select public.note_restore(now(), null, '[]', $1::text::jsonb)", [posted]);
    const [{ progress }] = await backend.sql("select public.read_post_progress($1, 'hook') as progress", [id]);
    expect(progress).toMatchObject({ cursor, restoredTo: 9 });
  });
});
