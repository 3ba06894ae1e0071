import { randomBytes, randomUUID } from "node:crypto";
import { io, type Socket } from "socket.io-client";
import { Arrivals } from "../arrivals";
import { now } from "../clock";
import { several } from "../interleave";
import type { Contender, Table } from "./contender";
import { startPeer } from "./peer-process";
import { SCREENS } from "./script";

/** About the size of one of our broadcasts. */
const BODY = randomBytes(450).toString("hex");

/** One insert and one broadcast, with no rules, seats or secrets. */
export async function startFloor(): Promise<Contender> {
  const { url, stop } = await startPeer(new URL("./floor-server.ts", import.meta.url));

  async function openTable(): Promise<Table> {
    const [room, arrivals] = [randomUUID(), new Arrivals()];
    const sockets = await several(SCREENS, () => {
      const socket = io(url, { transports: ["websocket"], forceNew: true, query: { room } });
      socket.on("change", (version: number) => arrivals.report(version));
      return new Promise<Socket>((resolve) => socket.once("connect", () => resolve(socket)));
    });
    let version = 0;
    return {
      async act() {
        const held = arrivals.expect(++version, SCREENS);
        const sent = now();
        sockets[version % SCREENS]?.emit("act", version, BODY);
        const took = (await held) - sent;
        return { shown: took, stored: took };
      },
      close() {
        for (const socket of sockets) socket.close();
      },
    };
  }
  return { name: "socket.io and one insert", openTable, stop };
}
