import type { UseQueryResult } from "@tanstack/react-query";
import { useCampaign } from "@/components/live/campaign";
import { useApi } from "@/components/live/use-api";
import { useHasPassed } from "@/components/ui/use-has-passed";
import type { LinksReply } from "@/lib/protocol/seats";

const CHANGES_LINKS = ["join", "replaceLink", "removeSeat", "answerClaims", "setJoins"];

/** Links are in no broadcast, so they are asked for again whenever the log tells of a change. */
export function useLinks(): UseQueryResult<LinksReply> {
  const changed = useCampaign().entries.findLast(({ type }) => CHANGES_LINKS.includes(type));
  const links = useApi<LinksReply>("/links", changed?.version);
  const expired = useHasPassed(links.data?.tv?.expiresAt);
  return expired && links.isSuccess ? { ...links, data: { ...links.data, tv: null } } : links;
}
