import type { Permission } from "./permissions";
import type { Seat, SeatCommandType } from "./schema/seats";
import type { SeatView } from "./schema/view";

export const SEAT_PERMISSIONS: Record<SeatCommandType, Permission> = {
  claimCharacter: "player",
  answerClaims: "keyholder",
  removeSeat: "keyholder",
  setJoins: "keyholder",
  replaceLink: "keyholder",
};

export function seatView({ id, role, name, bot, characterIds, claim }: Seat): SeatView {
  return { id, role, name, bot, characterIds, claim };
}
