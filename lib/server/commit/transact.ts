import "server-only";
import type { Decision } from "@/lib/campaign/decide";
import type { Seat } from "@/lib/campaign/schema/seats";
import type { Moment } from "@/lib/campaign/turn";
import { type Committed, commit } from "./commit";
import type { Campaign } from "./store";

type Propose = (campaign: Campaign) => { actor: Seat; decide(moment: Moment): Decision };

export function transact(campaignId: string, propose: Propose): Promise<Committed> {
  return commit(campaignId, {}, (campaign, moment) => {
    const { actor, decide } = propose(campaign);
    return decide({ ...moment, actor });
  });
}
