export interface Broadcast {
  id: string;
  topic: string;
  event: string;
  isPrivate: boolean;
  /** JSON as Postgres wrote it. The relay never parses it. */
  payload: string;
}

/** Reads what `realtime.send` in shim.sql writes. A message's parts arrive together, since commits never interleave. */
export function broadcastReader(deliver: (broadcast: Broadcast) => void): (notification: string) => void {
  let parts: Buffer[] = [];

  function read(message: string): void {
    const split = message.indexOf("\n");
    const [id, topics, event, isPrivate] = JSON.parse(message.slice(0, split)) as [string, string, string, boolean];
    const payload = withId(message.slice(split + 1), id);
    for (const topic of topics.split(" ")) deliver({ id, topic, event, isPrivate, payload });
  }

  return (notification) => {
    if (notification.startsWith("[")) return read(notification);
    const [part, total, , data = ""] = notification.split(" ");
    if (part === "1") parts = [];
    parts.push(Buffer.from(data, "base64"));
    if (part === total) read(Buffer.concat(parts.splice(0)).toString());
  };
}

/** Supabase adds an id to a payload that has none. Ours goes first, because the last of two equal keys wins. */
function withId(payload: string, id: string): string {
  if (!payload.startsWith("{")) return payload;
  return `{"id":"${id}"${payload === "{}" ? "" : ","}${payload.slice(1)}`;
}
