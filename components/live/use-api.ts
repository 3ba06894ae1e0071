import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { callApi, fetchResult, unwrap } from "@/lib/live/transport";
import type { SrdFoe } from "@/lib/srd/foes";
import type { SrdSpell } from "@/lib/srd/spells";
import { useCampaign } from "./campaign";

/** Reads one of the campaign's routes, and again whenever `asOf` changes. */
export function useApi<Value>(path: string, asOf: unknown, query: Record<string, number> = {}): UseQueryResult<Value> {
  const { pass } = useCampaign();
  return useQuery({
    queryKey: [path, asOf, query],
    queryFn: () => unwrap(callApi<Value>(pass, path, { query })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

/** A campaign without Incarnum is not 5e, and gets no SRD. */
export function useSrd(wanted = true): UseQueryResult<{ spells: SrdSpell[]; foes: SrdFoe[]; otherFoes: SrdFoe[] }> {
  const { edition, systems } = useCampaign().settings;
  return useQuery({
    queryKey: ["srd", edition],
    queryFn: () => unwrap(fetchResult(`/api/v1/srd/${edition}`)),
    enabled: wanted && systems.includes("incarnum"),
    staleTime: Number.POSITIVE_INFINITY,
  });
}
