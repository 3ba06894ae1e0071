import { callApi, fetchResult } from "@/lib/live/transport";
import type { Paired } from "@/lib/protocol/seats";
import { confirm, escaped, installedFrom, notify, prompt } from "./foundry";

export type Pairing = Paired & { origin: string };

export const TIMEOUT_MS = 8000;

function originOf(typed: string): string | null {
  const address = /^https?:\/\//i.test(typed) ? typed : `${location.protocol}//${typed}`;
  return URL.canParse(address) ? new URL(address).origin : null;
}

function whyUnreachable(origin: string): string {
  return location.protocol === "https:" && origin.startsWith("http:")
    ? "This Foundry is on https, so the browser will not let it reach a plain http address. Use Incarnum's online address."
    : `${origin} did not answer. Check the address, and that Incarnum is running.`;
}

/** Asks for a code until one works, or the dialog is closed. */
export async function askToPair(address = installedFrom()): Promise<Pairing | null> {
  const content = `
    <p>Get a code in Incarnum: a player under More, and the DM under Bridges.</p>
    <label>Pairing code <input name="code" required autofocus autocomplete="off"></label>
    <label>Incarnum's address <input name="address" required value="${escaped(address)}"></label>`;
  const form = await prompt("Pair with Incarnum", content, "Pair");
  if (!form) return null;

  const typed = String(form.get("address")).trim();
  const origin = originOf(typed);
  const headers = { authorization: `Bearer ${String(form.get("code")).replace(/[^a-z\d]/gi, "")}` };
  const init = { method: "POST", headers, signal: AbortSignal.timeout(TIMEOUT_MS) };
  const result = origin ? await fetchResult<Paired>(`${origin}/api/v1/pair`, init).catch(() => null) : null;
  if (origin && result?.ok) return { ...result.value, origin };
  notify("warn", result && !result.ok ? result.error.message : whyUnreachable(origin ?? typed));
  return askToPair(typed);
}

/** Gives whether the user went through with it. */
export async function askToUnpair(pairing: Pairing): Promise<boolean> {
  if (!(await confirm("This browser is paired with Incarnum. Unpair it?"))) return false;
  const call = { method: "DELETE", query: { pairingId: pairing.pairingId }, signal: AbortSignal.timeout(TIMEOUT_MS) };
  await callApi(pairing, "/pairings", call).catch(() => {
    notify("warn", "The server could not be told. Unpair this browser in Incarnum too.");
  });
  return true;
}
