import { dequal } from "dequal";
import { SPECTATOR } from "@/lib/campaign/state";
import { bandOf } from "@/lib/rules/incarnum/bands";
import { OCCASIONS } from "@/lib/rules/pack/pack";
import { logOf } from "@/lib/words/story";
import { COMMAND_TYPES, randomCommand } from "../support/arbitraries";
import { type Kind, NOTHING, narrowed } from "./twins";

const isAbout = (command, id) => command.characterId === id || dequal(command.characterIds, [id]) || !!command.promptId;

const otherBearers = ({ state }, trigger, id) =>
  [...state.characters.values()].flatMap((each) => (each.id !== id && each.bears.includes(trigger) ? each.id : []));

/** Any command that names this character and no other, or the undoing or amending of an entry that `mayUndo`. */
function doneTo(id, { tables: [table], random }, mayUndo) {
  const view = narrowed(table.view(), (each) => each === id);
  const log = logOf(table.log(table.dm, 30)).filter((entry) => !entry.undoneBy && entry.undoable && mayUndo(entry));
  const own = view.characters[0];
  if (log.length > 0 && random.chance(0.3)) {
    const { version, amendable } = random.chance(0.5) ? log.at(-1) : random.pick(log);
    const changes =
      amendable?.amount === undefined ? { save: { flat: random.int(-9, 9) } } : { amount: random.int(1, 9) };
    return {
      version,
      replay: true,
      ...(amendable && random.chance(0.5) ? { type: "amend", changes } : { type: "undo" }),
    };
  }
  if (own?.status === "possessed" && random.chance(0.5)) return { type: "release", characterId: id, incarnum: 9 };
  if (random.chance(0.2)) return { type: "narrativeLoss", characterIds: [id], amount: 999, reason: "The pact" };
  for (let tries = 0; tries < 20; tries++) {
    const command = randomCommand(view, random, {
      without: ["placeCharacter", "reveal", "claimCharacter", "replaceLink"],
    });
    if (!isAbout(command, id)) continue;
    // The list of bearers is sent whole, so the others must stay on it.
    if (command.type === "setBearers") command.characterIds.push(...otherBearers(table, command.trigger, id));
    return command.type === "vileFoe" ? { ...command, reveal: false } : command;
  }
  return NOTHING;
}

const isSecret = (twins) => (entry) => twins.secretVersions.has(entry.version);

/** The day, today's foes and a rest that is under way are the table's, and no veil covers them. */
const leavesTheTable = ([first, second]) => {
  const [a, b] = [first, second].map((table) => ({ ...table.view(SPECTATOR), characters: null, reveals: null }));
  return dequal(a, b);
};

/** Whose triggers, in the latest entry, have a step for others. Those numbers are meant to move, with no name. */
const sendersIn = (tables) =>
  tables.flatMap(({ ledger, state }) => {
    const isAimed = (name) => /"whom"/.test(JSON.stringify(state.rules.triggers.find((each) => each.name === name)));
    return ledger.at(-1).events.flatMap(({ type, name, who }) => (type === "triggered" && isAimed(name) ? who.id : []));
  });

const staysWithin = (tables) => leavesTheTable(tables) && sendersIn(tables).length === 0;
const subjectSendsNothing = (after, _, __, { subject }) => !sendersIn(after).includes(subject);

const SECRET_NAMES = ["Omens", "Marked", "Curse", "Doom", "Geas"];

/** Triggers whose steps move no number, with the tables that they may roll on and the tags that they may give. */
function secretRules(random, before) {
  const tables = random.chance(0.2) ? [] : [{ name: "Omens", rows: ["Crows", "Bells"] }];
  const tags = random.chance(0.2) ? [] : [{ name: "Marked", until: "dawn" }];
  const steps = [
    { tag: "Marked", count: "d2" },
    { save: { ability: "wis", dc: "12 + count('Marked')", failed: [{ tag: "Shaken" }] }, whom: "party" },
    { untag: "Marked", whom: "others" },
    // Open rules count this one, and must not count the secret tag of its name.
    { tag: "Stress", whom: "others" },
  ];
  const triggers = random.some(["Curse", "Doom", "Geas"]).map((name) => ({
    ...{ name, secret: true, when: random.pick(OCCASIONS.filter((when) => when !== "fallsBelow")) },
    ...{
      for: random.pick(["everyone", "bearers"]),
      ...(random.chance(0.3) && { if: "count('Marked') < 3" }),
      do: [steps[0], ...random.some([...steps, ...tables.map(() => ({ table: "Omens" }))])],
    },
  }));
  // A table or a tag need only say that it is secret when it is new and no trigger uses it.
  const known = JSON.stringify([before.tables, before.tags, triggers]);
  const said = (item) => (known.includes(item.name) ? item : { ...item, secret: true });
  return { tables: tables.map(said), tags: tags.map(said), triggers };
}

const withRules = (open, secret) => ({
  ...open,
  tags: [...secret.tags, ...(open.tags ?? [])],
  tables: [...secret.tables, ...(open.tables ?? [])],
  triggers: [...secret.triggers, ...(open.triggers ?? [])],
});

const bandsIn = (table) =>
  table.ledger.at(-1).events.flatMap(({ type, who, cause, from, to, max, name }) => {
    if (type === "incarnum") return cause === "maximum" ? [] : [[who.id, bandOf(from, max), bandOf(to, max)]];
    return ["possessed", "triggered"].includes(type) ? [[who.id, type, name]] : [];
  });

/** Who was asked to save in the latest entry, how each save went, and what was rolled and lost. */
const outcomesIn = (table) =>
  table.ledger
    .at(-1)
    .events.filter(({ who, type }) => who && type !== "alreadyMet" && type !== "reason")
    .map(({ who, type, success, from, to, rolled }) => [who.id, type, success, from, to, rolled]);

/** These say whom they are about in some other way than by `characterId` or `characterIds`. */
const NAME_THEIR_OWN = ["undo", "amend", "addCharacter", "addCharacters", "editCharacters", "answerClaims"];

const SWAPPED = { undead: "fiend", "Fiend (demon)": "undead" };

/** Every entry here is played by twins.test.ts. A new kind of secret needs only an entry. */
export const KINDS: Record<string, Kind> = {
  "a hidden character": {
    begin(twins) {
      twins.keep({ type: "addCharacter", character: { name: "Spy", npc: true, hidden: true, incarnum: 30, maxHp: 9 } });
      twins.subject = [...twins.tables[0].state.characters.keys()].at(-1);
      twins.floor = twins.tables[0].version;
      twins.secretVersions.clear();
    },
    keep: (twins) => twins.keep(doneTo(twins.subject, twins, isSecret(twins)), NOTHING, { stands: staysWithin }),
    allows: subjectSendsNothing,
  },

  "secret triggers, tables and tags": {
    keep(twins) {
      const { random, tables } = twins;
      const { rules } = tables[0].state;
      const characterId = random.pick([twins.ash, twins.vex]);
      if (random.chance(0.4)) {
        const open = tables[1].state.rules;
        const secret = secretRules(random, rules);
        return twins.keep({ type: "setRules", rules: withRules(open, secret) }, { type: "setRules", rules: open });
      }
      const latest = [...twins.secretVersions].slice(-4);
      if (latest.length > 0 && random.chance(0.4)) {
        const undo = { type: "undo", version: random.pick(latest), replay: true };
        return twins.keep(undo, undo);
      }
      const trigger = random.pick(["Curse", "Doom", "Geas"]);
      return twins.keep(
        random.pick([
          { type: "setTag", characterId, text: "Marked", secret: true, on: random.chance(0.7) },
          { type: "setTag", table: true, text: random.pick(["Marked", "Stress"]), secret: true, count: 2 },
          { type: "setBearers", trigger, characterIds: [characterId] },
          { type: "useTrigger", trigger, characterId },
          { type: "rollTable", table: "Omens", characterId },
        ]),
      );
    },
    open([first, second], { tables: [{ state }] }) {
      if (first.type !== "setRules") return null;
      const [tables, tags, triggers] = [state.rules.tables, state.rules.tags, state.rules.triggers].map((all) =>
        all.filter(({ name }) => SECRET_NAMES.includes(name)),
      );
      return [{ ...first, rules: withRules(first.rules, { tables, tags, triggers }) }, second];
    },
  },

  "private words and the DM's preparations": {
    keep(twins) {
      const prepares = ["saveCreature", "saveEncounter", "savePreset", "saveScene", "openScene", "setNotes"];
      const without = COMMAND_TYPES.filter((type) => !prepares.includes(type));
      return twins.keep(randomCommand(twins.tables[0].view(), twins.random, { without }));
    },
    open([first, second], { ash }) {
      if (JSON.stringify(first).includes(ash) || (first.type === "narrativeLoss" && !first.characterIds)) return null;
      const words = {
        narrativeLoss: first.private && { reason: "Another reason" },
        assault: { name: "Another name" },
        offerWhisper: { text: "Another offer" },
        urge: { text: "Another urge" },
        askDm: { text: "Another request" },
      };
      return [{ ...first, ...words[first.type] }, second];
    },
  },

  "what is offered to another player": {
    begin(twins) {
      twins.subject = twins.wren;
    },
    keep(twins) {
      const { wren: characterId, random, tables } = twins;
      const offer = tables[0].prompts(characterId).find(({ kind }) => kind === "whisper");
      if (offer && random.chance(0.5)) return twins.keep({ type: "dismissPrompt", promptId: offer.id });
      return twins.keep({ type: "offerWhisper", characterId, text: "Take it" });
    },
  },

  "foes that are not revealed, and an Assault's DC": {
    without: ["revealFoes"],
    keep(twins) {
      const characterIds = [twins.random.pick([twins.ash, twins.vex, twins.wren])];
      const meet = (name, type) => ({ type: "vileFoe", characterIds, foes: [{ name, type, cr: 2 }] });
      const stands = (tables) => dequal(...tables.map(outcomesIn));
      return twins.keep(meet("Imp", "fiend"), meet("Wight", "undead"), { stands });
    },
    open([first, second], { random }) {
      if (first.type === "assault" && first.save)
        return [{ ...first, name: "Another name", save: { ...first.save, dc: first.save.dc + 1 } }, second];
      if (first.type !== "vileFoe") return null;
      const foes = first.foes.map(({ name, type, cr }) => ({
        name: `Not ${name}`,
        type: SWAPPED[type] ?? type,
        cr: random.chance(0.5) ? cr : 3,
      }));
      return [{ ...first, foes }, second].map((command) => ({ ...command, reveal: false }));
    },
    // A failed save gives away the CR through the loss, and one that only a twin makes gives away the DC.
    allows: (tables) => dequal(...tables.map(outcomesIn)),
  },

  "whether anyone's fall is held": {
    // Everyone's saves are for the whole table, and wait for the Reveal.
    without: ["reveal", "setStage", "answerAllSaves"],
    begin(twins) {
      twins.subject = twins.wren;
      for (const table of twins.tables) table.send({ type: "setStage", holdReveals: true });
      twins.keep({ type: "narrativeLoss", characterIds: [twins.wren], amount: 999, reason: "The pact" });
      twins.secretVersions.clear();
    },
    keep: (twins) => twins.keep(doneTo(twins.wren, twins, isSecret(twins)), NOTHING, { stands: staysWithin }),
    // Whatever is for the whole table moves Wren in the twin where she is free, and waits for the Reveal in the other.
    allows: ([held, after], [, before], { type, characterId, characterIds, promptId }, { wren }) =>
      sendersIn([held, after]).length === 0 &&
      after.state.characters.get(wren) === before.state.characters.get(wren) &&
      (characterId ||
        characterIds ||
        promptId ||
        NAME_THEIR_OWN.includes(type) ||
        !after.ledger.at(-1).events.some(({ who }) => who)),
  },

  "what a hold hides": {
    openView: (view, { wren }) => ({
      ...view,
      dm: view.dm && { ...view.dm, held: view.dm.held.filter((id) => id !== wren) },
    }),
    begin(twins) {
      const { wren } = twins;
      twins.subject = wren;
      for (const table of twins.tables) table.send({ type: "setStage", holdReveals: true });
      const drain = { type: "narrativeLoss", characterIds: [wren], amount: 999, reason: "The pact" };
      twins.keep(drain, { type: "markCorruption", characterId: wren, marks: 5 });
      twins.secretVersions.clear();
    },
    keep: (twins) => twins.keep(doneTo(twins.wren, twins, isSecret(twins)), NOTHING, { stands: staysWithin }),
    allows: subjectSendsNothing,
  },

  "what happens under Freeze": {
    without: ["setStage", "reveal"],
    begin(twins) {
      twins.floor = twins.tables[0].version;
      while (twins.tables[0].version < 40) twins.playOpenly();
      for (const table of twins.tables) table.send({ type: "setStage", frozen: true });
      twins.subject = twins.wren;
    },
    keep(twins) {
      const { wren, random } = twins;
      if (random.chance(0.1)) return twins.keep({ type: "addCharacter", character: { name: "Newcomer" } });
      const isHers = ({ events }) => events.length > 0 && events.every(({ who }) => who?.id === wren);
      return twins.keep(doneTo(wren, twins, isHers), NOTHING, { stands: staysWithin });
    },
    allows: subjectSendsNothing,
  },

  "exact numbers under bands": {
    settings: { bandsOnly: true },
    keep(twins) {
      const { wren: characterId, random, tables } = twins;
      const { maxIncarnum, incarnum } = tables[0].character(characterId);
      const band = bandOf(random.int(1, maxIncarnum), maxIncarnum);
      const inBand = Array.from({ length: maxIncarnum }, (_, n) => n + 1).filter(
        (n) => bandOf(n, maxIncarnum) === band,
      );
      const values = inBand.filter((n) => n !== incarnum && n !== tables[1].character(characterId).incarnum);
      const [first, second] = [0, 1].map(() => ({
        type: "correct",
        characterId,
        values: { incarnum: random.pick(values) },
      }));
      return twins.keep(first, second);
    },
    allows: (tables) =>
      tables[0].state.settings.bandsOnly &&
      dequal(...tables.map(bandsIn)) &&
      dequal(...tables.map((table) => table.view(SPECTATOR).characters.map(({ band, status }) => [band, status]))),
  },
};
