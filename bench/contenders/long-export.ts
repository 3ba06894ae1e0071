import type { Entry } from "@/lib/campaign/schema/entry";
import { repeat } from "../interleave";
import { Campaign } from "./campaign";
import { CYCLE } from "./script";

/** Plays a campaign, and gives a way to make an export of any length, with its entries repeated to fill that. */
export async function exportsOfAnyLength(origin: string): Promise<(length: number) => { ledger: object[] }> {
  const played = await Campaign.create(origin);
  await repeat(4 * CYCLE, () => played.playNext());
  const file = await played.get<{ ledger: Entry[] }>("/export");
  const plays = file.ledger.slice(-4 * CYCLE);
  return (version) => {
    const ledger = Array.from({ length: version }, (_, at) => ({ ...plays[at % plays.length], version: at + 1 }));
    return { ...file, version, ledger };
  };
}
