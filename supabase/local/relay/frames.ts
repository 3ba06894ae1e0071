import { z } from "zod";
import type { Broadcast } from "./notifications";

/** Version 2.0.0 of the Realtime protocol. A text frame is `[join_ref, ref, topic, event, payload]`. */
export const PROTOCOL_VERSION = "2.0.0";
export const TOPIC_PREFIX = "realtime:";

const reference = z.string().max(64).nullable();
const frameSchema = z.tuple([reference, reference, z.string().max(255), z.string().max(64), z.unknown()]);
const joinSchema = z.object({
  config: z
    .object({
      private: z.boolean().nullish(),
      broadcast: z.object({ replication_ready: z.boolean().nullish() }).nullish(),
    })
    .nullish(),
});

export interface Frame {
  joinRef: string | null;
  ref: string | null;
  topic: string;
  event: string;
  payload: unknown;
}

export interface Join {
  isPrivate: boolean;
  wantsReady: boolean;
}

export function parseFrame(text: string): Frame | null {
  try {
    const [joinRef, ref, topic, event, payload] = frameSchema.parse(JSON.parse(text));
    return { joinRef, ref, topic, event, payload };
  } catch {
    return null;
  }
}

export function parseJoin(payload: unknown): Join | null {
  const { data } = joinSchema.safeParse(payload);
  if (!data) return null;
  return { isPrivate: data.config?.private ?? false, wantsReady: data.config?.broadcast?.replication_ready ?? false };
}

export function makeReply({ joinRef, ref, topic }: Frame, status: "ok" | "error", response: object = {}): string {
  return JSON.stringify([joinRef, ref, topic, "phx_reply", { status, response }]);
}

export function makeReady(joinRef: string | null, topic: string): string {
  const channel = topic.slice(TOPIC_PREFIX.length);
  const payload = { extension: "system", status: "ok", message: "Replication connection established", channel };
  return JSON.stringify([joinRef, null, topic, "system", payload]);
}

/** It names no join, so the same bytes serve every listener. */
export function makeBroadcast({ id, topic, event, payload }: Broadcast): Buffer {
  const body = `{"type":"broadcast","event":${JSON.stringify(event)},"meta":{"id":"${id}"},"payload":${payload}}`;
  return Buffer.from(`[null,null,${JSON.stringify(TOPIC_PREFIX + topic)},"broadcast",${body}]`);
}
