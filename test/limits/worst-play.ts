// Run by budget.test.ts in a process with a small heap. It prints the most work that any one command took.
import { LIMITS } from "@/lib/campaign/limits";
import type { Command } from "@/lib/campaign/schema/commands";
import { OPERATIONS } from "@/lib/dice/arithmetic";
import { isRefusal } from "@/lib/refusal";
import { OCCASIONS } from "@/lib/rules/pack/pack";
import { COMMAND_TYPES, randomCommand } from "../support/arbitraries";
import { seeded } from "../support/random";
import { BOTH_SYSTEMS, TestTable } from "../support/table";
import { LOUD_DICE, longText, SILENT_DICE, SLOW_TO_CHECK, worstPack } from "./worst-packs";

const random = seeded(Number(process.env.SEED ?? 1));
const report = {
  most: { dice: 0, sums: 0, bytes: 0 },
  played: 0,
  tooMuch: 0,
  packsCut: 0,
  types: 0,
  nightsRefused: [],
  replays: [],
};

// Counted here, and not by the budget that is being tested.
let sums = 0;
for (const [sign, operation] of Object.entries(OPERATIONS)) {
  OPERATIONS[sign] = (a, b) => {
    sums++;
    return operation(a, b);
  };
}

function send(table, command) {
  const [draws, sumsBefore] = [table.draws, sums];
  const result = table.attempt(command);
  const bytes = isRefusal(result) ? 0 : Buffer.byteLength(JSON.stringify(result));
  for (const [kind, count] of Object.entries({ dice: table.draws - draws, sums: sums - sumsBefore, bytes })) {
    // A replay has ten budgets, though its entry may be no larger.
    report.most[kind] = Math.max(report.most[kind], command.replay && kind !== "bytes" ? count / 10 : count);
  }
  if (!isRefusal(result)) report.played++;
  else if (result.code === "too_much_at_once") report.tooMuch++;
  return result;
}

function party(size) {
  const table = new TestTable(BOTH_SYSTEMS);
  for (let index = 0; index < size; index++) table.add({ name: longText(LIMITS.name, index), hitDice: { d8: 20 } });
  return table;
}

/** As an earlier release would have stored it, with no check against the budget. */
function store(table, pack) {
  table.state = { ...table.state, rules: { ...table.state.rules, ...pack } };
}

/** Adopts as many of the pack's triggers as are accepted. */
function adoptMost(table, pack) {
  let [fits, fails] = [0, pack.triggers.length + 1];
  for (let count = pack.triggers.length; fits + 1 < fails; count = Math.floor((fits + fails) / 2)) {
    const result = send(table, { type: "setRules", rules: { ...pack, triggers: pack.triggers.slice(0, count) } });
    if (isRefusal(result) && !/too long to check|pass a night/.test(result.message)) throw result;
    if (isRefusal(result)) fails = count;
    else fits = count;
  }
  if (fits < pack.triggers.length) report.packsCut++;
}

const rounds = process.env.LONG ? 100 : 5;
const known = [SLOW_TO_CHECK, SILENT_DICE, LOUD_DICE];
for (const pack of [...known, ...Array.from({ length: rounds }, () => worstPack(random))]) {
  const table = party(8);
  adoptMost(table, pack);
  const night = send(table, { type: "longRest" });
  if (isRefusal(night)) report.nightsRefused.push(JSON.stringify(pack.triggers[0]));
  store(table, pack);
  send(table, { type: "longRest", nights: LIMITS.nights });
}

/** Corrects a loss that was followed by the costliest dawns that the pack may have. */
function correctAfter(days, pack, corrections) {
  const table = party(8);
  adoptMost(table, pack);
  const { version } = table.send({
    type: "narrativeLoss",
    characterIds: [...table.state.characters.keys()],
    amount: 9,
  });
  for (let day = 0; day < days; day++) send(table, { type: "newDay" });
  for (const correction of corrections) {
    const result = send(table.fork(), { ...correction, version, replay: true });
    report.replays.push(isRefusal(result) ? result.code : "played");
  }
}

const [undo, amend] = [{ type: "undo" }, { type: "amend", changes: { amount: 3 } }];
correctAfter(2, LOUD_DICE, [undo, amend]);
correctAfter(35, SILENT_DICE, [amend]);
for (let round = 0; round < rounds / 5; round++)
  correctAfter(process.env.LONG ? 40 : 2, worstPack(random, "dawn"), [undo, amend]);

// Every kind of command, aimed at a full table with saves waiting and a costly trigger for each occasion.
const crowd = party(LIMITS.characters);
const everyone = [...crowd.state.characters.keys()];
crowd.send({ type: "startShortRest" });
crowd.send({ type: "vileFoe", foes: ["undead", "fiend", "aberration"].map((type) => ({ type, cr: 1 })) });
const triggers = OCCASIONS.map((when, index) => ({ ...LOUD_DICE.triggers[index], when, below: 100 }));
store(crowd, { triggers });
const { state } = crowd;
const view = crowd.view();
for (let round = 0; round < rounds / 5; round++) {
  for (const type of COMMAND_TYPES) {
    let command: Command;
    try {
      command = randomCommand(view, random, { without: COMMAND_TYPES.filter((other) => other !== type) });
    } catch {
      // The DM has no occasion for it here.
      continue;
    }
    send(crowd, "characterIds" in command ? { ...command, characterIds: everyone } : command);
    crowd.state = state;
    report.types++;
  }
}
console.log(JSON.stringify(report));
