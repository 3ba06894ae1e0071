import { keepPreviousData, type UseQueryResult } from "@tanstack/react-query";
import { callApi, unwrap } from "@/lib/live/transport";
import { useCampaign } from "./campaign";
import { useQuery } from "./queries";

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
