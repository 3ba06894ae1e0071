import { expect, test } from "vitest";
import { api, withBackend } from "../support/app";
import { Seat } from "../support/client";

withBackend();

const stag = { name: "Hollow Stag", type: "fiend", cr: 4, drains: [{ name: "Antlers", amount: "2d6" }] };
const library = {
  spells: [{ name: "Sleep", level: 1, school: "Moon" }],
  creatures: [stag],
  scenes: [{ name: "The ford", cues: [{ kind: "whisper", name: "Lure", text: "Come closer" }] }],
};
const starting = (carried) => ({ json: { name: "Embers", rules: { library: carried } } });

test("a campaign that starts from a pack has its library, and a player is sent only the spells", async () => {
  const created = await api.get("POST /campaigns", starting(library));
  const { view } = await new Seat(api, created).get();
  expect({ spells: view.spells, creatures: view.dm.creatures, scenes: view.dm.scenes }).toEqual(library);

  const seen = await (await api.join(created.joinCode)).get();
  expect(seen.view.spells).toEqual(library.spells);
  expect(JSON.stringify(seen)).not.toMatch(/Stag|Antlers|The ford|Come closer/);
});

test("no campaign starts from a pack whose creature cannot be played", async () => {
  const creatures = [{ ...stag, drains: [{ name: "Antlers", amount: "lots" }] }];
  await expect(api.get("POST /campaigns", starting({ creatures }))).rejects.toThrow(/The creature .*Hollow Stag/);
});
