import type { QueryOptions } from "@tanstack/react-query";
import { dequal } from "dequal";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Preview } from "@/lib/campaign/schema/preview";
import { callApi, unwrap } from "@/lib/live/transport";
import { UNANSWERED } from "@/lib/live/unanswered";
import type { Result } from "@/lib/protocol/wire";
import type { Campaign } from "./campaign";

type Asker = Pick<Campaign, "pass" | "version" | "restarts" | "connection">;

type PreviewQuery = Required<Pick<QueryOptions<Preview>, "queryKey">> & {
  queryFn(): Promise<Preview>;
  initialData(): Preview | undefined;
  staleTime: number;
  gcTime: number;
  retry: false;
};

const PATIENCE_MS = 20_000;

function post({ pass }: Asker, command: Command | null): Promise<Result<Preview>> {
  const headers = { "content-type": "application/json" };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return callApi<Preview>(pass, "/preview", { method: "POST", headers, body: JSON.stringify(command), signal });
}

/** A preview holds for one version of the campaign, so any new entry asks for another. */
export function previewQuery(asker: Asker, command: Command | null): PreviewQuery {
  const queryKey = ["preview", asker.restarts, asker.version, command];
  const { previewed } = asker.connection;
  return {
    queryKey,
    initialData: () => (dequal(previewed?.key, queryKey) ? previewed?.preview : undefined),
    queryFn: () => unwrap(post(asker, command)),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 30_000,
    retry: false,
  };
}

/** Asks now, and keeps the answer for the question that will show it. A player's answer holds only `risks`. */
export async function fetchPreview(asker: Asker, command: Command): Promise<Result<Preview>> {
  const result = await post(asker, command).catch(
    (): Result<Preview> => ({ ok: false, status: 503, error: UNANSWERED }),
  );
  if (result.ok) asker.connection.previewed = { key: previewQuery(asker, command).queryKey, preview: result.value };
  return result;
}
