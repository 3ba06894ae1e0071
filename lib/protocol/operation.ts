import { z } from "zod";
import { PASSPHRASE_HEADER } from "./events";
import { MAX_VERSION } from "./limits";

/** anyone: no token. viewer: any token of the campaign. seat: not the board. keyholder: a DM, but not an API token. */
export type Audience = "anyone" | "viewer" | "seat" | "dm" | "keyholder" | "host";

export interface Operation {
  id: string;
  summary: string;
  audience: Audience;
  query?: Record<string, z.ZodType>;
  headers?: Record<string, z.ZodType>;
  body?: z.ZodType | "file";
  status?: 201;
  reply: z.ZodType | "csv" | "file";
}

/** By method and path under /api/v1, as in "GET /campaigns/{id}". */
export type Operations = Record<string, Operation>;

export const versionParameter = z.int().min(0).max(MAX_VERSION);
export const done = z.object({ ok: z.literal(true) });
export const passphraseHeader = {
  [PASSPHRASE_HEADER]: z
    .string()
    .describe("Percent-encoded. Not needed on an open server, or by a program on the laptop that runs it."),
};
