import type { System } from "@/lib/campaign/schema/character";
import type { PackFile } from "@/lib/campaign/schema/pack";

/** This project's own inventions, to start from. None of it is the author's. */
export const OUR_PACKS: { pack: PackFile & { name: string }; about: string; system: System }[] = [
  {
    system: "incarnum",
    about: "For a long campaign. The pool grows with level, small spells cost little, and a night gives more back.",
    pack: {
      name: "A gentler dark",
      numbers: {
        maxIncarnum: "100 + 5 * characterLevel",
        strainLoss: "(level)d4",
        longRestGain: "best + 2 * characterLevel + 2d6",
      },
    },
  },
  {
    system: "incarnum",
    about:
      "For a short, grim one. Great spells tear deeper, dying costs, a failing soul goes mad, and only the moon helps.",
    pack: {
      name: "The long unravelling",
      numbers: { strainLoss: "3d6 + level", vileLoss: "max(1, cr) + 1d4" },
      tags: [{ name: "Moonlight", on: "table", until: "dawn", changes: { strainDc: "value - 2" } }],
      tables: [
        {
          name: "Madness",
          rows: [
            "Counts every door, and starts again if interrupted",
            "Hears their own name in the wind",
            "Will not sleep where the moon can see them",
            "Sets a place at each meal for someone who is not there",
            "Is sure that their shadow lags behind",
            "Hoards candle ends, and will not light one",
            "Speaks of themself in the past tense",
            "Remembers the sun rising this morning",
            "Cannot tell the faces of the dead from the living",
            "Answers questions that nobody has asked yet",
            "Checks each companion for a pulse as they sleep",
            "Trusts anything that whispers",
          ],
        },
      ],
      triggers: [
        { name: "Slipping", when: "fallsBelow", below: 25, do: [{ table: "Madness" }] },
        {
          name: "Failed death save",
          when: "tapped",
          do: [{ save: { ability: "cha", dc: 12, failed: [{ lose: "2d6" }], succeeded: [] } }],
        },
        { name: "What it left behind", when: "released", do: [{ table: "Madness" }] },
      ],
    },
  },
  {
    system: "incarnum",
    about: "For a table that will not give anyone up. Allies give of their own flame, and the Possessed fight back.",
    pack: {
      name: "A way back",
      tags: [
        { name: "Resolve", on: "character" },
        { name: "Spent", on: "character", until: "dawn" },
      ],
      triggers: [
        { name: "Share the light", when: "tapped", do: [{ lose: "1d8" }, { gain: "amount", whom: "ally" }] },
        {
          name: "Call them back",
          when: "tapped",
          do: [{ lose: "1d8" }, { tag: "Resolve", whom: "ally" }, { untag: "Spent", whom: "ally" }],
        },
        {
          name: "Fight the rider",
          when: "tapped",
          while: "possessed",
          if: "count('Spent') = 0",
          do: [
            {
              save: {
                ability: "cha",
                dc: "18 - 2 * count('Resolve')",
                failed: [{ tag: "Resolve" }, { tag: "Spent" }],
                succeeded: [{ release: "2d6" }],
              },
            },
          ],
        },
        { name: "The rider is thrown", when: "released", do: [{ untag: "Resolve" }, { untag: "Spent" }] },
      ],
    },
  },
  {
    system: "corruption",
    about: "For Corruption. Each Mutation is rolled on a table, and great spells always leave a mark.",
    pack: {
      name: "Scars of the Void",
      numbers: { corruptsFromLevel: 4 },
      tables: [
        {
          name: "Mutations",
          rows: [
            "Your shadow points toward the nearest spell",
            "Iron rusts where you have held it",
            "Your pupils have corners",
            "Your voice arrives a moment before you speak",
            "Moss grows in your footprints, and dies by morning",
            "One hand has too many knuckles",
            "Flames lean away from you",
            "Your blood is grey, and falls slowly",
            "Mirrors show the room without you, then correct themselves",
            "A stranger's prayer is written under your skin",
            "Your hair drifts as if under water",
            "Animals will not cross where you have slept",
          ],
        },
      ],
      triggers: [{ name: "The scar takes shape", when: "mutation", do: [{ table: "Mutations" }] }],
    },
  },
];
