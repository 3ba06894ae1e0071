import { once } from "node:events";
import { WebSocket } from "ws";
import type { Campaign } from "./campaign";

/**
 * A socket that joins a seat's topic and hands over each frame unread. Hundreds of full clients in one process would
 * measure that process, where a real crowd brings its own devices. Gives a way to stop.
 */
export async function listenBare(
  campaign: Campaign,
  token: string,
  heard: (frame: Buffer) => void,
): Promise<() => void> {
  const { channel } = await campaign.snapshot(token);
  const url = `${campaign.origin.replace("http", "ws")}/realtime/v1/websocket?vsn=2.0.0&apikey=${channel.key}`;
  const socket = new WebSocket(url, { skipUTF8Validation: true });
  await once(socket, "open");
  socket.send(JSON.stringify(["1", "1", `realtime:${channel.topic}`, "phx_join", { config: { private: true } }]));
  const reply = String((await once(socket, "message"))[0]);
  if (JSON.parse(reply)[4].status !== "ok") throw new Error(`The join was refused: ${reply}`);
  socket.on("message", heard);
  return () => socket.terminate();
}
