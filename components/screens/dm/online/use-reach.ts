import type { UseQueryResult } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { useCampaign } from "@/components/live/campaign";
import { useQuery, useQueryClient } from "@/components/live/queries";
import { callApi, unwrap } from "@/lib/live/transport";
import type { Reach } from "@/lib/protocol/reach";

const WHILE_OPENING_MS = 1000;
const UNTIL_REACHED_MS = 5000;
const WHILE_OPEN_MS = 15_000;

function nextCheck({ room, online, tunnel }: Reach, onShow: boolean): number | false {
  if (tunnel?.state === "opening") return WHILE_OPENING_MS;
  const mayChange = [room, online].some((way) => way?.origin && way.verdict !== "reached");
  if (onShow && (mayChange || tunnel?.state === "missing")) return UNTIL_REACHED_MS;
  return tunnel?.state === "open" && WHILE_OPEN_MS;
}

/** Who can reach the server. It is asked again while that may change, and more often where it is `onShow`. */
export function useReach(onShow: boolean): UseQueryResult<Reach> {
  const { pass } = useCampaign();
  const queries = useQueryClient();
  const query = useQuery({
    queryKey: ["/reach"],
    queryFn: () => unwrap(callApi<Reach>(pass, "/reach")),
    refetchInterval: ({ state: { data } }) => !!data && nextCheck(data, onShow),
    refetchOnWindowFocus: true,
  });

  // Links come with the address to give out, which changes as a tunnel opens or closes.
  const origin = query.data?.online.origin;
  const known = useRef(origin);
  useEffect(() => {
    if (known.current !== undefined && known.current !== origin) {
      void queries.invalidateQueries({ queryKey: ["/links"] });
    }
    known.current = origin;
  }, [origin, queries]);
  return query;
}
