import { Refusal, refuseIf } from "@/lib/refusal";
import { whyOff } from "@/lib/rules/pack/features";
import type { Character } from "../schema/character";
import type { FactOf } from "../schema/entry";
import type { Prompt } from "../schema/records";
import type { Handlers, Turn } from "../turn";

type Request = Extract<Prompt, { kind: "request" }>;

/** The DM grants a request by sending the command asked for. Asking for the same thing again replaces the earlier request. */
export function ask(
  turn: Turn,
  character: Character,
  asks: FactOf<"asked">["asks"],
  text = "",
  version?: number,
  amendment?: Request["amendment"],
): void {
  for (const earlier of turn.promptsOf(character, "request")) {
    if (earlier.asks === asks && earlier.version === (version ?? null)) turn.remove("prompts", earlier.id);
  }
  turn.openPrompt(character, {
    kind: "request",
    asks,
    text,
    version: version ?? null,
    ...(amendment && { amendment }),
  });
  turn.tell({ type: "asked", asks, text }, character);
}

export const requestHandlers: Handlers<"askDm" | "dismissPrompt"> = {
  askDm(turn, { characterId, asks, text, version }) {
    if (asks === "whisper") {
      refuseIf(whyOff("darkWhispers", turn.rules));
      return ask(turn, turn.acting(characterId, "incarnum"), asks, text);
    }
    if (version === undefined || version >= turn.sending.version) {
      throw new Refusal("malformed", "version: Say which entry should be undone.", 400);
    }
    ask(turn, turn.character(characterId), asks, text, version);
  },

  dismissPrompt(turn, { promptId }) {
    const prompt = turn.prompt(promptId);
    if ((prompt.kind === "save" || prompt.kind === "split") && turn.sending.actor.role !== "dm") {
      throw new Refusal("forbidden", "Only the DM can withdraw a save or a rolled Hit Die.", 403);
    }
    turn.remove("prompts", prompt.id);
    const refused = prompt.kind === "request" && turn.sending.actor.role === "dm" && { refused: prompt.asks };
    turn.tell({ type: "dismissed", kind: prompt.kind, ...refused }, turn.character(prompt.characterId));
  },
};
