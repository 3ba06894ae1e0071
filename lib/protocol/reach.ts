import { z } from "zod";
import type { TunnelStatus } from "./host";

const waySchema = z.object({
  origin: z.string().nullable().describe("What this kind of link starts with, or null if there can be none."),
  verdict: z.enum(["reached", "untried", "unreachable"]),
  says: z.string().describe("What was found, and what to do about it."),
});

const tunnelSchema = z.discriminatedUnion("state", [
  z.object({ state: z.literal("missing"), folder: z.string().describe("Where to put cloudflared.") }),
  z.object({ state: z.literal("closed"), failure: z.string().optional() }),
  z.object({ state: z.literal("opening") }),
  z.object({ state: z.literal("open"), origin: z.string() }),
]) satisfies z.ZodType<TunnelStatus>;

export const reachSchema = z.object({
  room: waySchema.nullable().describe("For phones on the server's own network. Null on a host such as Vercel."),
  online: waySchema.describe("For phones anywhere."),
  tunnel: tunnelSchema.optional().describe("The server's own tunnel. Only its owner's browser is told."),
});

export type Way = z.infer<typeof waySchema>;
export type Reach = z.infer<typeof reachSchema>;
