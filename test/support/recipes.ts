const SURGE = {
  ability: "cha",
  dc: "2 + 1 * count('Surge')",
  failed: [{ table: "Surges" }, { untag: "Surge" }],
  succeeded: [{ tag: "Surge" }],
};
const ROT = { ability: "con", dc: "5 + 5 * count('Taint')", failed: [{ lose: "10" }], succeeded: [] };
const chosen = (name: string) => ({ name, chosen: true, changes: { strainLoss: 0 } });

/** Recipes from the manual, as the editor writes them. A browser test builds them, and a rule test plays them. */
export const RECIPES = {
  surge: {
    tables: [
      {
        name: "Surges",
        dice: "2d4",
        until: "told",
        secret: false,
        rows: ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight"],
      },
    ],
    triggers: [{ name: "Wild magic", when: "cast", do: [{ save: SURGE }] }],
  },
  taint: { triggers: [{ name: "Rot", when: "dawn", if: "count('Taint')", do: [{ save: ROT }, { tag: "Taint" }] }] },
  healer: { triggers: [{ name: "Share", when: "tapped", do: [{ lose: "1d8" }, { gain: "amount", whom: "ally" }] }] },
  defiling: {
    tags: [chosen("Defile")],
    triggers: [{ name: "Defiling", when: "cast", if: "count('Defile')", do: [{ lose: "level", whom: "others" }] }],
  },
  blood: {
    tags: [chosen("Blood")],
    triggers: [{ name: "Blood price", when: "cast", if: "count('Blood')", do: [{ damage: "3 * level" }] }],
  },
  stress: {
    triggers: [
      { name: "Nerves", when: "failedStrain", do: [{ tag: "Stress" }] },
      {
        name: "Breaking",
        when: "failedStrain",
        if: "count('Stress') >= 3",
        do: [{ exhaustion: 1 }, { untag: "Stress" }],
      },
    ],
  },
  exempt: { numbers: { strainLoss: "if(classLevel('Cleric'), 0, 3d6)" } },
};
