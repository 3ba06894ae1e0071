import "server-only";
import { hash, randomBytes, randomInt } from "node:crypto";
import type { SecretKind } from "@/lib/campaign/turn";

/** No 0, 1, I, L or O: codes get read aloud and typed with a TV remote. */
const ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

/** About 5 bits a letter. The short ones lean on the limit on wrong guesses. */
const LENGTHS: Record<SecretKind, number> = {
  id: 10,
  tv: 6,
  join: 10,
  board: 16,
  personal: 20,
  recovery: 26,
  topic: 26,
};

export function mint(kind: SecretKind): string {
  const code = Array.from({ length: LENGTHS[kind] }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
  if (kind === "topic") return `incarnum:${code}`;
  return kind === "id" ? code.toLowerCase() : code;
}

/** Codes are taken in any case, and with spaces or hyphens between groups. */
export function normaliseCode(typed: string): string {
  return typed.toUpperCase().replace(/[^0-9A-Z]/g, "");
}

export function mintToken(): string {
  return `inc_${randomBytes(32).toString("base64url")}`;
}

export function digest(text: string): string {
  return hash("sha256", text, "base64url");
}
