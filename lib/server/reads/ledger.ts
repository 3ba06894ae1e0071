import "server-only";
import type { Entry } from "@/lib/campaign/schema/entry";
import { sqlFunction } from "@/lib/server/database";

export const readLedger = sqlFunction<
  { p_campaign: string; p_after: number; p_until: number },
  { entry: Entry; undoneBy: number | null }[]
>("read_ledger");
