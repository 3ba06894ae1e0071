import "server-only";
import { changesBetween } from "@/lib/campaign/characters/changes";
import { findNamesake } from "@/lib/campaign/characters/namesake";
import { withSheet } from "@/lib/campaign/characters/sheet";
import { sheetSchema } from "@/lib/campaign/schema/character";
import { parse } from "@/lib/campaign/schema/parse";
import { gathering, invitationOf, linkSpent, notASeat } from "@/lib/campaign/seats/joining";
import { requireSeat } from "@/lib/campaign/seats/permissions";
import { partyToClaim, playedBy } from "@/lib/campaign/seats/seat-access";
import { browserJoinSchema, type Joined } from "@/lib/protocol/seats";
import { Refusal } from "@/lib/refusal";
import { runCommand } from "@/lib/server/commands/run-command";
import { firstAnswer } from "@/lib/server/commit/commit";
import { ledgerKey } from "@/lib/server/commit/sender";
import { heldToken, keepSeat } from "@/lib/server/http/seat-cookies";
import { digest, normaliseCode } from "@/lib/server/secrets";
import { seatOf, viewerOf } from "@/lib/server/store/viewers";
import { termsOf } from "@/lib/words/terms";
import type { Knock } from "./devices";
import { openInvitation } from "./invitations";
import { enter, joinSecret, takeNewSeat, tokenOfRepeat } from "./seating";

/**
 * Joins as the pages do. A new seat would replace the browser's cookie and strand the old seat's characters, so a
 * browser that has a seat, or whose last try made one, adds to that seat. Each step is skipped once it is done.
 */
export async function joinInBrowser(input: unknown, knock: Knock): Promise<Joined> {
  const { code, claim, character, twin, form } = parse(browserJoinSchema, input);
  const { campaign, invitation } = await openInvitation(code, knock.address);
  const { id: campaignId, state } = campaign;
  if (invitation.kind === "pairing") throw notASeat();
  if (invitation.kind === "board") return { campaignId, token: state.links.board, role: "spectator" };

  const role = invitation.kind === "recovery" ? "dm" : "player";
  const secret = joinSecret(knock, role);
  const held = [await heldToken(role, campaignId), tokenOfRepeat(state, secret)].find((each) => seatOf(state, each));
  const seat = seatOf(state, held);
  if (invitation.kind === "spent") {
    if (!held || seat?.id !== invitation.seatId) throw linkSpent();
    await keepSeat(role, campaignId, held);
    return { campaignId, token: held, role };
  }
  const own = seat ? playedBy(state, seat) : [];

  const key = form ? digest(form) : null;
  const made = seat && key && (await firstAnswer(campaignId, ledgerKey(seat.id, key)));
  const earlier = made
    ? own.find(({ id }) => id === made.entry.events.find(({ type }) => type === "arrived")?.who?.id)
    : undefined;

  const arriving = !earlier && own.some(({ name }) => name === character?.name) ? undefined : character;
  const others = partyToClaim(state).filter(({ id }) => id !== earlier?.id);
  const taken = arriving && !twin && arriving.name !== earlier?.name && findNamesake(others, arriving.name);
  if (taken) throw new Refusal("name_taken", `${taken.name} is already in the party.`, 409, { ...taken });

  const wanted = invitation.kind === "personal" ? invitation.characterId : claim;
  const name = role === "dm" ? termsOf(state.settings).dm : (character?.name ?? (wanted ? undefined : "New player"));
  const token = held ?? (await takeNewSeat(campaignId, { code, claim, name, unnamed: true }, knock, secret));
  await keepSeat(role, campaignId, token);

  const caller = { campaignId, token };
  if (arriving && earlier) {
    // Which rules a character plays by is now for the DM to change.
    const { systems: _, ...sheet } = sheetSchema.parse(arriving);
    if (changesBetween(earlier, withSheet(earlier, sheet)).length > 0) {
      await runCommand(caller, { type: "editCharacter", characterId: earlier.id, sheet });
    }
  } else if (arriving) {
    await runCommand(caller, { type: "addCharacter", character: arriving }, key);
  } else if (seat && wanted && !seat.characterIds.includes(wanted)) {
    if (invitation.kind === "personal") {
      await enter(campaignId, { seatId: seat.id }, (now) => {
        // Looked up again: the link may have been replaced since.
        const live = invitationOf(now.state, normaliseCode(code), Date.now());
        return gathering(now.state, requireSeat(viewerOf(now.state, token)), live);
      });
    } else if (seat.claim !== wanted) await runCommand(caller, { type: "claimCharacter", characterId: wanted });
  }
  return { ...caller, role };
}
