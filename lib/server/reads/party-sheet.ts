import "server-only";
import { controls, ordered, SPECTATOR, type Viewer } from "@/lib/campaign/state";
import { viewFor } from "@/lib/campaign/views/view";
import { chronicleOf } from "@/lib/chronicle/chronicle";
import type { PartySheet } from "@/lib/protocol/reports";
import type { Visit } from "@/lib/server/access";
import { wholeLog } from "./reads";

/** The board, or, for hidden characters that are asked for, a player who runs only those. */
function readerOf({ state, viewer }: Visit, withHidden: boolean): Viewer {
  if (!withHidden || viewer.role === "spectator") return SPECTATOR;
  const hidden = ordered(state.characters).filter(({ id, hidden }) => hidden && controls(viewer, id));
  return { ...viewer, role: "player", characterIds: hidden.map(({ id }) => id) };
}

/** Made to be printed and handed round, so it holds no secret, whoever asks. Its numbers and charts are of one version. */
export async function partySheet(found: Visit, withHidden: boolean): Promise<PartySheet> {
  const { state, viewer, version } = found;
  const reader = readerOf(found, withHidden);
  const { day, characters } = viewFor(state, reader);
  const forPaper = characters.map((character) => {
    const shown = state.veils.get(character.id)?.shown ?? state.characters.get(character.id);
    const own = shown && controls(viewer, character.id) && { saves: shown.saves, tasteUsed: shown.tasteUsed };
    return { ...own, ...character };
  });
  return { version, day, characters: forPaper, chronicle: await chronicleOf(wholeLog({ ...found, viewer: reader })) };
}
