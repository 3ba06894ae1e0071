import { toBase64url } from "@exodus/bytes/base64.js";
import { strToU8, zlibSync } from "fflate";
import { describe, expect, test } from "vitest";
import { packIn } from "@/lib/campaign/house/pack-file";
import { DEFAULT_SETTINGS } from "@/lib/campaign/state";
import { sharedRulesPath } from "./address";
import { OUR_PACKS } from "./ours";
import { packAsLink, packAsText, packToShare, readPackFile, readPackLink } from "./sharing";
import { systemsUsedBy } from "./systems";

const TABLE = {
  settings: { ...DEFAULT_SETTINGS, longRest: "modifier", bandsOnly: true },
  rules: packIn({
    name: "Ærø's dark 🌑",
    numbers: { strainLoss: "2d6" },
    tables: [{ name: "Whispers of the ring", rows: ["Mine"] }],
    triggers: [
      { name: "Cursed ring", when: "dawn", for: "bearers", secret: true, do: [{ table: "Whispers of the ring" }] },
      { name: "Prayer", when: "tapped", do: [{ gain: 1 }] },
    ],
  }),
};
const LINK = packAsLink("http://192.168.1.20:3000", packToShare(TABLE, false));
const linkTo = (bytes) => `#rules=${toBase64url(zlibSync(bytes), { padding: false })}`;

describe("a shared pack", () => {
  test("holds the numbers, the open triggers and the rulings, and nothing secret", () => {
    expect(readPackLink(LINK)).toEqual({
      format: "incarnum-rules",
      formatVersion: 2,
      off: [],
      tags: [],
      name: "Ærø's dark 🌑",
      numbers: { strainLoss: "2d6" },
      tables: [],
      triggers: [TABLE.rules.triggers[1]],
      settings: {
        edition: "2014",
        longRest: "modifier",
        shortRestAddsCon: true,
        mightSpendsDie: false,
        pushDice: "sum",
      },
    });
  });

  test("holds the secrets when asked, as a link and as a file", () => {
    const file = packToShare(TABLE, true);
    expect(packIn(readPackLink(packAsLink("", file)))).toEqual(TABLE.rules);
    expect(packIn(readPackFile(strToU8(`\uFEFF${packAsText(file)}`)))).toEqual(TABLE.rules);
  });

  test("of format 1 only puts its tags on, from a file or a link, and still does when it is shared again", () => {
    const dread = (step) => [{ name: "Dread", when: "dawn", do: [step] }];
    const old = { format: "incarnum-rules", formatVersion: 1, triggers: dread({ tag: "Shaken" }) };
    for (const file of [readPackFile(strToU8(packAsText(old))), readPackLink(packAsLink("", old))]) {
      const again = readPackLink(packAsLink("", packToShare({ ...TABLE, rules: packIn(file) }, true)));
      expect(packIn(again).triggers).toEqual(dread({ tag: "Shaken", once: true }));
    }
  });

  test("opens on this server, whatever host and words stand round its link", () => {
    const path = sharedRulesPath(`Try these: <${LINK}>, they're good`);
    expect(path).toBe(LINK.replace("http://192.168.1.20:3000", ""));
    expect(sharedRulesPath("http://192.168.1.20:3000/join/abcdefghjk#top")).toBeNull();
  });

  test("a link cut at any place is refused, or gives the whole pack", () => {
    for (let end = LINK.indexOf("="); end < LINK.length; end++) {
      try {
        expect(readPackLink(LINK.slice(0, end + 1))).toEqual(readPackLink(LINK));
      } catch (error) {
        expect(error.message).toMatch(/cut short/);
      }
    }
  });

  test("a short link that unpacks past the limit is refused", () => {
    expect(() => readPackLink(linkTo(new Uint8Array(5e6).fill(32)))).toThrow(/too large/);
  });

  test.each([
    ["Counts every door", /not a pack of rules/],
    ['{"format":"incarnum-campaign"}', /Import a campaign/],
    ['{"format":"incarnum-rules","formatVersion":3}', /newer format/],
    ['{"numbers":{"strainLoss":"3d6 / (level - 1)"}}', /^Strain's loss: It could divide by zero/],
    ['{"settings":{"longRest":"Score"}}', /See settings.longRest in the file/],
    ['{"tables":[{"name":"A","rows":["a"]},{"rows":["b"]}]}', /See tables\[1\].name in the file/],
    ['{"characters":[]}', /characters/],
    ['{"formatVersion":"1"}', /^The format's version: Give the number 2/],
    ['{\n"name": "Ash",\n}', /goes wrong on line 3/],
    ['{"name": "As', /stops before its end/],
    ["null", /not a pack of rules/],
  ])("the file %s is refused with its cause", (text, why) => {
    expect(() => readPackFile(strToU8(text))).toThrow(why);
  });

  test.each(OUR_PACKS)(
    "our pack $pack.name is valid, for its own rule set, and fits in a chat message",
    ({ pack, system }) => {
      const link = packAsLink("https://incarnum.example", pack);
      expect(readPackLink(link)).toEqual(pack);
      expect(systemsUsedBy(pack)).toEqual([system]);
      expect(link.length).toBeLessThan(2000);
    },
  );
});

test.each(["```json\r\nPACK\r\n```\r\n", "```PACK```"])(
  "a pack in a code fence, %j, opens as a file or pasted",
  (fence) => {
    const text = packAsText(OUR_PACKS[0].pack);
    const fenced = fence.replace("PACK", () => text);
    const [plain, ...read] = [text, fenced].map((each) => readPackFile(new TextEncoder().encode(each)));
    expect([...read, readPackLink(fenced)]).toEqual([plain, plain]);
  },
);
