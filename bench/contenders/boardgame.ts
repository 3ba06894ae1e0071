import { Client, LobbyClient } from "boardgame.io/client";
import { SocketIO } from "boardgame.io/multiplayer";
import { Arrivals } from "../arrivals";
import { now } from "../clock";
import { several } from "../interleave";
import { DM, game, type Party } from "./boardgame-game";
import type { Stored } from "./boardgame-server";
import type { Contender, Table } from "./contender";
import { startPeer } from "./peer-process";
import { casterAt, PARTY, SCREENS } from "./script";

type Screen = ReturnType<typeof Client<Party>>;

export async function startBoardgame(): Promise<Contender> {
  const { url, child, stop } = await startPeer(new URL("./boardgame-server.ts", import.meta.url));
  const lobby = new LobbyClient({ server: url });
  const name = game.name as string;
  const commits = new Map<string, Arrivals>();
  child.on("message", ({ matchID, version, at }: Stored) => commits.get(matchID)?.report(version, at));

  async function openTable(): Promise<Table> {
    const { matchID } = await lobby.createMatch(name, { numPlayers: PARTY.length + 1 });
    const [shown, stored] = [new Arrivals(), new Arrivals()];
    commits.set(matchID, stored);
    // All join before any connects: both rewrite the match's metadata, and a join would be lost.
    const seats = await several(PARTY.length + 1, () => lobby.joinMatch(name, matchID, { playerName: "Player" }));
    const synced = shown.expect(0, SCREENS);
    const screens = [
      ...seats.map((seat) =>
        openScreen(url, { matchID, playerID: seat.playerID, credentials: seat.playerCredentials }, shown),
      ),
      openScreen(url, { matchID }, shown),
    ];
    await synced;

    let step = 0;
    return {
      async act() {
        const caster = casterAt(step++);
        const { moves } = screens[caster ?? Number(DM)] as Screen;
        const both = Promise.all([shown.expect(step, SCREENS), stored.expect(step, 1)]);
        const sent = now();
        if (caster === null) moves.restore?.();
        else moves.cast?.(3);
        const [held, committed] = await both;
        return { shown: held - sent, stored: Math.max(held, committed) - sent };
      },
      close() {
        for (const screen of screens) screen.stop();
      },
    };
  }
  return { name: "boardgame.io", openTable, stop };
}

function openScreen(
  server: string,
  seat: { matchID: string; playerID?: string; credentials?: string },
  arrivals: Arrivals,
): Screen {
  const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } });
  const client = Client({ game, multiplayer, debug: false, ...seat });
  let held = -1;
  client.subscribe((state) => {
    if (!state || state._stateID <= held) return;
    held = state._stateID;
    arrivals.report(held);
  });
  client.start();
  return client;
}
