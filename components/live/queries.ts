import {
  notifyManager,
  QueryClient,
  useInfiniteQuery as useInfiniteQueryIn,
  useMutation as useMutationIn,
  useQuery as useQueryIn,
} from "@tanstack/react-query";
import { useEffect } from "react";
import { useCampaign } from "./campaign";
import type { Connection } from "./connect";

// The default is a timer, which a background tab holds back for a second.
notifyManager.setScheduler(queueMicrotask);

// A LAN with no internet counts as offline to some browsers, so their word is not taken for it.
const ALWAYS = { networkMode: "always", retry: false } as const;
const defaultOptions = { queries: { ...ALWAYS, refetchOnWindowFocus: false }, mutations: ALWAYS };

const clients = new WeakMap<Connection, QueryClient>();

/** Each connection has a cache, made when first used. A provider would put the library before a phone's first cast. */
export function useQueryClient(): QueryClient {
  const { connection } = useCampaign();
  const client = clients.get(connection) ?? new QueryClient({ defaultOptions });
  clients.set(connection, client);
  useEffect(() => {
    client.mount();
    return () => client.unmount();
  }, [client]);
  return client;
}

/** One of the library's hooks, given the connection's cache. */
function withClient<Hook extends (options: never, client?: QueryClient) => unknown>(useHook: Hook): Hook {
  return function useWithClient(options: never): unknown {
    return useHook(options, useQueryClient());
  } as Hook;
}

export const useQuery: typeof useQueryIn = withClient(useQueryIn);
export const useInfiniteQuery: typeof useInfiniteQueryIn = withClient(useInfiniteQueryIn);
export const useMutation: typeof useMutationIn = withClient(useMutationIn);
