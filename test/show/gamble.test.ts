import { expect, test } from "vitest";
import { api, withBackend } from "../support/app";
import { refused } from "../support/client";
import { listen } from "../support/listen";

const backend = withBackend();

async function brink() {
  const dm = await api.create();
  const player = await api.join(dm.joinCode);
  const characterId = await player.add({ incarnum: 9, abilities: { con: 14 } });
  const board = await listen(backend.url, (await (await api.join(dm.boardCode)).get()).channel);
  const json = { type: "cast", characterId, level: 3, spell: "fireball" };
  /** A commit goes down the same socket, so once it is heard every gamble before it has been too. */
  async function gambles() {
    await board.hears((await dm.play({ type: "narrate", text: "Rain" })).version);
    return board.signals.filter(([event]) => event === "gamble").map(([, payload]) => payload);
  }
  return { dm, player, characterId, json, gambles };
}

test("the board is told the stakes and of a withdrawal, and the campaign does not change", async () => {
  const { dm, player, characterId, json, gambles } = await brink();
  const secret = { name: "Ring", when: "cast", secret: true, mayPossess: true, do: [{ lose: "9" }] };
  const { version } = await dm.play({ type: "setRules", rules: { triggers: [secret] } });
  await player.get("POST /gamble", { json });
  await player.get("POST /gamble/withdraw", { json });
  expect((await dm.get()).version).toBe(version);
  // Half the saves fail, and then 160 of 216 rolls reach 9. After a success only an 18 does. The ring is not counted.
  const chance = expect.closeTo(161 / 432);
  expect(await gambles()).toMatchObject([
    { characterId, version, gamble: { spell: "Fireball", level: 3, needs: 11, chance } },
    { characterId, version, gamble: null },
  ]);
});

test.each([
  ["under bands", () => ({ type: "changeSettings", settings: { bandsOnly: true } })],
  ["while frozen", () => ({ type: "setStage", frozen: true })],
  ["while reveals are held", () => ({ type: "setStage", holdReveals: true })],
  ["with staging off", () => ({ type: "setStage", staging: "off" })],
  ["of the hidden", (characterId) => ({ type: "placeCharacter", characterId, hidden: true })],
  ["of a cast with no risk", (characterId) => ({ type: "correct", characterId, values: { incarnum: 19 } })],
])("the board is told nothing %s, and the sender cannot tell", async (_, command) => {
  const { dm, player, characterId, json, gambles } = await brink();
  await dm.play(command(characterId));
  expect(await player.get("POST /gamble", { json })).toEqual({ ok: true });
  expect(await gambles()).toEqual([]);
});

test("nobody gambles for another's character", async () => {
  const { dm, json, gambles } = await brink();
  for (const code of [dm.joinCode, dm.boardCode]) {
    expect(await (await api.join(code)).ask("POST /gamble", { json })).toMatchObject(refused(403, "forbidden"));
  }
  expect(await gambles()).toEqual([]);
});
