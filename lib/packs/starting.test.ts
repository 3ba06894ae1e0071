import { expect, test } from "vitest";
import { settingsToStart, startingNotes } from "./starting";

const SCARS = { numbers: { corruptsFromLevel: 4 } };
const BOTH = ["incarnum", "corruption"];

test.each([
  [SCARS, { systems: BOTH }, { systems: BOTH }, []],
  [SCARS, {}, { systems: ["corruption"] }, ["The pack has set Rules to Corruption."]],
  [SCARS, { systems: ["incarnum"] }, { systems: ["incarnum"] }, [/^This pack is for Corruption, and does nothing/]],
  [{ numbers: { strainDc: 9, anchorHit: 1 } }, { systems: ["corruption"] }, {}, [/^Part of this pack is for Incarnum/]],
  [{ settings: { edition: "2024" } }, {}, { edition: "2024" }, ["The pack has set Edition to 2024."]],
  [{ settings: { edition: "2014" } }, { edition: "2024" }, { edition: "2024" }, [/written for the 2014 edition/]],
])("the pack %j, where the DM chose %j", (file, chosen, settings, notes) => {
  expect(settingsToStart(file, chosen)).toMatchObject(settings);
  expect(startingNotes(file, chosen).map(({ text }) => text)).toEqual(notes.map((note) => expect.stringMatching(note)));
});
