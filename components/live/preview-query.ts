import type { QueryOptions } from "@tanstack/react-query";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Preview } from "@/lib/campaign/schema/preview";
import { callApi, unwrap } from "@/lib/live/transport";
import { UNANSWERED } from "@/lib/live/unanswered";
import type { Result } from "@/lib/protocol/wire";
import type { Campaign } from "./campaign";

type Asker = Pick<Campaign, "pass" | "version" | "restarts">;

type PreviewQuery = Required<Pick<QueryOptions<Preview>, "queryKey">> & {
  queryFn(): Promise<Preview>;
  staleTime: number;
  gcTime: number;
  retry: false;
};

/** A preview that a tap has already fetched, and the key of the query that it answers. */
export interface Fetched {
  queryKey: PreviewQuery["queryKey"];
  preview: Preview;
}

const PATIENCE_MS = 20_000;

function post({ pass }: Asker, command: Command | null): Promise<Result<Preview>> {
  const headers = { "content-type": "application/json" };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return callApi<Preview>(pass, "/preview", { method: "POST", headers, body: JSON.stringify(command), signal });
}

/** A preview holds for one version of the campaign, so any new entry asks for another. */
export function previewQuery(asker: Asker, command: Command | null): PreviewQuery {
  return {
    queryKey: ["preview", asker.restarts, asker.version, command],
    queryFn: () => unwrap(post(asker, command)),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 30_000,
    retry: false,
  };
}

/** Asks at once, with no cache. A player's answer holds only `risks`. */
export function fetchPreview(asker: Asker, command: Command): Promise<Result<Preview>> {
  return post(asker, command).catch((): Result<Preview> => ({ ok: false, status: 503, error: UNANSWERED }));
}
