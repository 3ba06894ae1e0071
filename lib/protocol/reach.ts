import { z } from "zod";

const waySchema = z.object({
  origin: z.string().nullable().describe("What this kind of link starts with, or null if there can be none."),
  verdict: z.enum(["reached", "untried", "unreachable"]),
  says: z.string().describe("What was found, and what to do about it."),
});

export const reachSchema = z.object({
  room: waySchema.nullable().describe("For phones on the server's own network. Null on a host such as Vercel."),
  online: waySchema.describe("For phones anywhere."),
});

export type Way = z.infer<typeof waySchema>;
export type Reach = z.infer<typeof reachSchema>;
