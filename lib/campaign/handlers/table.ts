import { Refusal } from "@/lib/refusal";
import { changesBetween } from "../characters/changes";
import { conformAll } from "../characters/conform";
import { lapsePrompts } from "../settle";
import type { Handlers } from "../turn";

export const tableHandlers: Handlers<"changeSettings" | "startNight" | "endNight" | "narrate" | "readAloud"> = {
  /** Applies from now on: history is never recomputed. */
  changeSettings(turn, { name = turn.state.table.name, settings = {} }) {
    const before = { ...turn.state.settings, name: turn.state.table.name };
    turn.set("settings", settings);
    turn.set("table", { name });
    turn.tell({ type: "settings", changes: changesBetween(before, { ...turn.state.settings, name }) });
    if (turn.state.table.shortRest && !turn.state.settings.systems.includes("incarnum")) {
      turn.set("table", { shortRest: false });
      turn.tell({ type: "shortRest", open: false });
    }
    // A maximum may rest on the best score, which a setting can turn into a modifier.
    conformAll(turn);
    lapsePrompts(turn);
  },

  startNight(turn) {
    const { night } = turn.state.table;
    if (night?.to === null) throw new Refusal("night_open", `Game night ${night.number} is still going.`);
    const number = (night?.number ?? 0) + 1;
    turn.set("table", { night: { number, from: turn.sending.version, to: null } });
    turn.tell({ type: "night", number, open: true });
  },

  endNight(turn) {
    const { night } = turn.state.table;
    if (night?.to !== null) throw new Refusal("no_night", "No game night has been started.");
    turn.set("table", { night: { ...night, to: turn.sending.version } });
    turn.tell({ type: "night", number: night.number, open: false });
  },

  narrate(turn, { text, as }) {
    turn.tell({ type: "narrated", text, ...(as && { as }) });
  },

  readAloud(turn, { characterId, text }) {
    turn.tell({ type: "readAloud", text }, turn.character(characterId));
  },
};
