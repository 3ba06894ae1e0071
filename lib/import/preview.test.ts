import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { newCharacterSchema } from "@/lib/campaign/schema/character";
import { campaignSpellSchema } from "@/lib/campaign/schema/library";
import { isRefusal } from "@/lib/refusal";
import {
  beyondCharacter,
  beyondModifier,
  bytesOf,
  DESTINATION,
  foundryActor,
  importOne,
  PARTY_CSV,
  SPELLS_CSV,
} from "./fixtures/files";
import { MAX_IMPORT_BYTES } from "./limits";
import { previewCharacters, previewSpells } from "./preview";

const latin1 = (text) => Buffer.from(text, "latin1");
const names = (bytes) => previewCharacters(bytes, DESTINATION).characters.map(({ name }) => name);

describe("a refusal names the cause", () => {
  test.each([
    [400, /empty/, bytesOf(" \n")],
    [400, /workbook/, latin1("PK\x03\x04\x14\0\x06\0\b\0\0\0!\0[Content_Types].xml")],
    [400, /workbook/, latin1("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0\0\0\0\0")],
    [400, /PDF/, bytesOf("%PDF-1.7\n1 0 obj")],
    [400, /image/, latin1("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0")],
    [400, /web page/, bytesOf("<!DOCTYPE html><title>Odo</title>")],
    [
      400,
      /Public, open https:.*character\/v5\/character\/4512 /,
      bytesOf("https://www.dndbeyond.com/characters/4512/aB3\n"),
    ],
    [400, /This is a link\./, bytesOf("https://docs.google.com/spreadsheets/d/1/edit")],
    [400, /rich text/, bytesOf("{\\rtf1 Name}")],
    [400, /encoding/, Buffer.from(PARTY_CSV, "utf16le")],
    [400, /not text in the UTF-8 encoding.*"CSV UTF-8"/, latin1("Name,Class\r\nRen\xe9e O\x92Dell,Bard 3")],
    [400, /campaign's export/, bytesOf({ format: "incarnum-campaign", characters: [] })],
    [400, /"Bless" is a Foundry item/, bytesOf({ name: "Bless", type: "spell", system: { level: 1 } })],
    [400, /actor of type "vehicle"/, bytesOf(foundryActor([], {}, { type: "vehicle", prototypeToken: {} }))],
    [400, /"pf2e" game system/, bytesOf(foundryActor([], {}, { _stats: { systemId: "pf2e" } }))],
    [400, /Unauthorized.*Public/, bytesOf({ success: false, message: "Unauthorized", data: { errorCode: "1" } })],
    [400, /neither a Foundry/, bytesOf({ name: "Odo" })],
    [400, /truncated/, bytesOf(foundryActor()).slice(0, 200)],
    [400, /nested too deeply/, bytesOf("[".repeat(5000))],
    [400, /header row with a "Name"/, bytesOf("Tam,Rogue,3\nOdo,Cleric,5")],
    [400, /no characters/, bytesOf("Name,Class\n")],
    [400, /Row 3 opens a quotation mark/, bytesOf('Name,Class\nTam,Rogue\n"Odo,Cleric\nIda,Bard')],
    [400, /spell list/, bytesOf(SPELLS_CSV)],
    [413, /16 MB/, new Uint8Array(MAX_IMPORT_BYTES + 1)],
    [413, /too many characters: 101/, bytesOf(`Name\n${"Tam\n".repeat(101)}`)],
    [413, /2000 rows/, bytesOf(`Name\n${"Tam\n".repeat(2001)}`)],
    [413, /500 columns/, bytesOf(`Name${",x".repeat(500)}\nTam`)],
    [413, /JSON objects/, bytesOf(`[${"{},".repeat(100_000)}{}]`)],
  ])("%i %s", (status, message, bytes) => {
    const refusal = expect.objectContaining({ name: "Refusal", status, message: expect.stringMatching(message) });
    expect(() => previewCharacters(bytes, DESTINATION)).toThrow(refusal);
  });
});

test("byte-order marks are followed", () => {
  const utf16 = Buffer.from(`\uFEFF${PARTY_CSV}`, "utf16le");
  for (const bytes of [bytesOf(`\uFEFF${PARTY_CSV}`), utf16, Buffer.from(utf16).swap16()]) {
    expect(names(bytes)).toEqual(["Éowyn", 'Tam "Quick", Jr']);
  }
});

test("characters are found in every envelope, and in pasted text", () => {
  const [odo, maren] = [beyondCharacter(), foundryActor()];
  const json = JSON.stringify(odo);
  const files = [{ success: true, data: odo }, { ddb: { character: odo } }, { character: odo }];
  for (const file of [...files, `\`\`\`json\n${json}\n\`\`\``, `Pretty-print\n${json}`]) {
    expect(names(bytesOf(file))).toEqual(["Odo"]);
  }
  expect(names(bytesOf({ actor: maren }))).toEqual(["Maren"]);
  expect(names(bytesOf([maren, { data: odo }]))).toEqual(["Maren", "Odo"]);
  expect(importOne([{ type: "spell", system: {} }, maren]).warnings).toMatch(/1 of the file's 2 entries/);
});

describe("any input gives a valid result or a refusal", () => {
  const effect = { transfer: true, changes: [{ key: "system.bonuses.abilities.save", mode: 2, value: "@prof" }] };
  const documents = [
    foundryActor([
      { name: "Glow", type: "spell", system: { level: 1 } },
      { type: "feat", effects: [effect] },
    ]),
    beyondCharacter({
      modifiers: { feat: [beyondModifier("bonus", "saving-throws", 1), beyondModifier("set", "wisdom-score", 19)] },
      conditions: [{ id: 4, level: 2 }],
      spells: { race: [{ definition: { name: "Glow", level: 1 } }] },
    }),
  ];
  const sheets = [PARTY_CSV, SPELLS_CSV, "Name;Hit Dice;HD used;Void;Integrity;Spells\nTam;3d8;1;2;4;Bless, Glow (2)"];

  /** How many of the inputs were read, so that a run which refuses everything fails. */
  function fuzz(inputs) {
    let read = 0;
    const attempt = (preview) => {
      try {
        const { characters = [], spells = [], warnings } = preview();
        for (const character of characters) expect(newCharacterSchema.parse(character)).toEqual(character);
        for (const spell of spells) campaignSpellSchema.parse(spell);
        expect(warnings.join().isWellFormed()).toBe(true);
        read++;
      } catch (error) {
        if (!isRefusal(error)) throw error;
      }
    };
    const property = fc.property(inputs, (bytes) => {
      attempt(() => previewCharacters(bytes, DESTINATION));
      attempt(() => previewSpells(bytes));
    });
    fc.assert(property, { seed: 5, numRuns: 200 });
    return read;
  }

  test("random bytes", () => {
    expect(fuzz(fc.uint8Array({ maxLength: 300 }))).toBe(0);
  });

  test("sheets with text spliced in", () => {
    const awkward = fc.constantFrom('"', ",", "\n", "-", "999999", "/", "d0", "\0", "\u200B", "é".repeat(90));
    const splice = fc.tuple(fc.nat(150), fc.nat(4), fc.oneof(awkward, fc.string({ unit: "binary", maxLength: 4 })));
    const spliced = fc.tuple(fc.constantFrom(...sheets), fc.array(splice, { maxLength: 6 }));
    const apply = (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut);
    expect(fuzz(spliced.map(([sheet, splices]) => bytesOf(splices.reduce(apply, sheet))))).toBeGreaterThan(50);
  });

  test("character files with values swapped", () => {
    const awkward = fc.constantFrom(1e308, -1e308, -7, 0, 0.5, "\ud800", "\0", "1/0", "((", "__proto__", null);
    const swap = fc.tuple(fc.integer({ min: 1, max: 70 }), fc.oneof(awkward, fc.jsonValue({ maxDepth: 1 })));
    const swapped = fc.tuple(fc.constantFrom(...documents), fc.array(swap, { maxLength: 8 })).map(([file, swaps]) => {
      const byPlace = new Map(swaps);
      let place = -1;
      return bytesOf(JSON.stringify(file, (_, value) => (byPlace.has(++place) ? byPlace.get(place) : value)));
    });
    expect(fuzz(swapped)).toBeGreaterThan(100);
  });
});
