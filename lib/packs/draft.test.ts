import { describe, expect, test } from "vitest";
import { packIn } from "@/lib/campaign/house/pack-file";
import { DEFAULT_SETTINGS } from "@/lib/campaign/state";
import { draftOf, packOfDraft } from "./draft";
import { adoptionOf } from "./draft-bearers";
import { placeOf, problemsIn } from "./problems";
import { displacedBy, withPackAdded } from "./take-pack";

const RING = {
  name: "Ring",
  when: "dawn",
  for: "bearers",
  do: [{ save: { ability: "wis", dc: 12, failed: [{ table: "Madness" }] } }],
};
const PACK = packIn({
  numbers: { strainLoss: "2d6" },
  tables: [{ name: "Madness", rows: ["Doors"] }],
  triggers: [RING],
});
const PARTY = [
  { id: "vex", bears: ["Ring"] },
  { id: "wren", bears: [] },
];
const fresh = () => structuredClone(draftOf(PACK, PACK));

describe("a draft", () => {
  test("left alone is the pack that it began from", () => {
    expect(packOfDraft(fresh())).toEqual(PACK);
  });

  test("keeps bearers through a trigger's rename, and steps through a table's", () => {
    const draft = fresh();
    draft.triggers[0].trigger.name = "Band ";
    draft.tables[0].name = "Fears";
    const { rules, renamed, bearers } = adoptionOf(draft, PARTY);
    expect(renamed).toEqual([{ from: "Ring", to: "Band" }]);
    expect(bearers).toEqual([{ trigger: "Band", characterIds: ["vex"] }]);
    expect(rules.triggers[0].do[0].save.failed).toEqual([{ table: "Fears" }]);
  });

  test("keeps a new table secret until an open trigger rolls on it, or the DM says", () => {
    const omens = { id: "7", name: "Omens", rows: ["Crows"] };
    const roller = (secret) => ({
      id: "8",
      was: null,
      trigger: { name: "Sign", when: "dawn", secret, do: [{ table: "7" }] },
    });
    const isSecret = (table, ...triggers) => packOfDraft({ ...fresh(), tables: [table], triggers }).tables[0].secret;
    expect([isSecret(omens), isSecret(omens, roller(true)), isSecret(omens, roller(false))]).toEqual([
      true,
      true,
      false,
    ]);
    expect([isSecret({ ...omens, secret: false }), isSecret({ ...omens, secret: true }, roller(false))]).toEqual([
      false,
      true,
    ]);
  });

  test("gives nobody a new trigger that takes a removed one's name", () => {
    const draft = { ...fresh(), triggers: [{ id: "1", was: null, trigger: { ...RING, do: [] } }] };
    expect(adoptionOf(draft, PARTY).bearers).toEqual([{ trigger: "Ring", characterIds: [] }]);
  });

  test("drops a number that is the author's, however it is typed", () => {
    const numbers = { maxIncarnum: "100", strainDc: "10+LEVEL ", vileLoss: "max(1,cr)", tasteCost: "1 0" };
    expect(packOfDraft({ ...fresh(), numbers }).numbers).toEqual({ tasteCost: "1 0" });
  });

  test("names the trigger whose table was removed", () => {
    const pack = packOfDraft({ ...fresh(), tables: [] });
    const [{ blank, why }] = problemsIn(pack, DEFAULT_SETTINGS);
    expect([placeOf(blank, pack), why]).toEqual(["The trigger “Ring”", "Choose a table."]);
  });

  test("names every trigger at fault, whatever else is wrong", () => {
    const triggers = ["1d", "1d4", "level"].map((lose) => ({ name: lose, when: "dawn", do: [{ lose }] }));
    const problems = problemsIn(packIn({ numbers: { strainDc: "", whisperDice: [] }, triggers }), DEFAULT_SETTINGS);
    expect(problems.map(({ blank }) => blank)).toEqual([
      "numbers.whisperDice",
      "numbers.strainDc",
      "triggers.0.do.0.lose",
      "triggers.2.do.0.lose",
    ]);
  });

  test("takes another pack on top, keeping its own triggers and their bearers", () => {
    const added = {
      numbers: { pushDie: "d6" },
      tables: [{ name: "madness", rows: ["Wind"] }],
      triggers: [{ name: "Prayer", when: "tapped", do: [] }],
    };
    const { rules, bearers } = adoptionOf(withPackAdded(fresh(), added), PARTY);
    expect(rules.numbers).toEqual({ strainLoss: "2d6", pushDie: "d6" });
    expect(rules.tables).toEqual([{ ...added.tables[0], secret: false }]);
    expect(displacedBy({ ...added, numbers: { strainLoss: 3 } }, packOfDraft(fresh()))).toEqual([
      "Strain's loss",
      "The table “Madness”",
    ]);
    expect(rules.triggers.map(({ name }) => name)).toEqual(["Ring", "Prayer"]);
    expect(bearers).toEqual([{ trigger: "Ring", characterIds: ["vex"] }]);
  });
});
