"use client";

import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Warning } from "@/components/ui/card";
import { callApi, unwrap } from "@/lib/live/transport";
import type { DiscordStatus } from "@/lib/protocol/discord";
import { useCampaign } from "./campaign";
import { useMutation } from "./queries";
import { useApi } from "./use-api";

export function useDiscord(): UseQueryResult<DiscordStatus> {
  const changed = useCampaign().entries.findLast(({ type }) => type === "discord");
  return useApi<DiscordStatus>("/discord", changed?.version);
}

interface Request {
  method: "PUT" | "DELETE" | "POST";
  path?: string;
  body?: object;
  key?: string;
}

/** `ask` gives whether the server agreed. If not, `problem` says why. */
export function useDiscordRequest(): { ask(request: Request): Promise<boolean>; problem: ReactNode } {
  const { pass } = useCampaign();
  const { mutateAsync, error } = useMutation({
    mutationFn: ({ method, path = "", body, key }: Request) => {
      const headers = key ? { "idempotency-key": key } : undefined;
      return unwrap(callApi(pass, `/discord${path}`, { method, headers, body: JSON.stringify(body) }));
    },
    networkMode: "always",
  });
  return {
    ask: (request) =>
      mutateAsync(request).then(
        () => true,
        () => false,
      ),
    problem: error && <Warning>{error.message}</Warning>,
  };
}
