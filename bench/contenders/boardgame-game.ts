import type { Game } from "boardgame.io";
import type { NewCharacter } from "@/lib/campaign/schema/character";
import { PARTY } from "./script";

type Soul = Partial<NewCharacter> & { incarnum: number };

export interface Party {
  souls: Soul[];
  /** The working of the last cast, for the screens to show. */
  last: object | null;
}

export const DM: string = String(PARTY.length);

/** Strain alone, on sheets smaller than ours, with the options under which boardgame.io is fastest here. */
export const game: Game<Party> = {
  name: "strain",
  // Its undo keeps a copy of the state for every move of a turn, and this game is one long turn.
  disableUndo: true,
  setup: () => ({ souls: PARTY.map((sheet) => ({ ...sheet, incarnum: 100 })), last: null }),
  turn: { activePlayers: { all: "play" } },
  playerView: ({ G, playerID }) => ({
    ...G,
    souls: G.souls.map((soul, seat) => {
      const { name, classes, hitDice, maxHp, incarnum } = soul;
      return playerID === DM || playerID === String(seat) ? soul : { name, classes, hitDice, maxHp, incarnum };
    }),
  }),
  moves: {
    cast: {
      client: false,
      move({ G, playerID, random }, level: number) {
        const soul = G.souls[Number(playerID)] as Soul;
        const [save, dice] = [random.D20(), random.D6(3)];
        const rolled = dice.reduce((sum, face) => sum + face);
        const loss = save + 2 >= 10 + level ? Math.floor(rolled / 2) : rolled;
        soul.incarnum -= loss;
        G.last = { who: soul.name, save, dice, loss };
      },
    },
    restore: {
      client: false,
      move({ G }) {
        for (const soul of G.souls) soul.incarnum = 100;
      },
    },
  },
};
