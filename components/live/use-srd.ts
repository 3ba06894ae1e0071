import { useEffect, useSyncExternalStore } from "react";
import { fetchResult, unwrap } from "@/lib/live/transport";
import type { SrdFoe } from "@/lib/srd/foes";
import type { SrdSpell } from "@/lib/srd/spells";
import { useCampaign } from "./campaign";
import type { Loadable } from "./loaded";
import { watched } from "./watched";

interface Srd {
  spells: SrdSpell[];
  foes: SrdFoe[];
  otherFoes: SrdFoe[];
}

type Answer = Pick<Loadable<Srd>, "data" | "error">;

const NONE: Answer = { data: undefined, error: null };
/** By the URL of each edition. One that is being fetched has `NONE`. */
const answers = watched<Record<string, Answer>>({});

function keep(url: string, answer: Answer): void {
  answers.set({ ...answers.get(), [url]: answer });
}

function fetchUnlessKept(url: string): void {
  if (answers.get()[url]?.error === null) return;
  keep(url, NONE);
  unwrap(fetchResult<Srd>(url)).then(
    (data) => keep(url, { data, error: null }),
    (error: Error) => keep(url, { data: undefined, error }),
  );
}

/**
 * A campaign without Incarnum is not 5e, and gets no SRD. A cast's form uses this, so it does without ./queries, which
 * a phone does not load before its first cast.
 */
export function useSrd(wanted = true): Loadable<Srd> {
  const { edition, systems } = useCampaign().settings;
  const url = `/api/v1/srd/${edition}`;
  const enabled = wanted && systems.includes("incarnum");
  const answer = useSyncExternalStore(
    answers.watch,
    () => answers.get()[url] ?? NONE,
    () => NONE,
  );
  useEffect(() => {
    if (enabled) fetchUnlessKept(url);
  }, [enabled, url]);
  return { ...answer, isFetching: enabled && !answer.data && !answer.error, refetch: () => fetchUnlessKept(url) };
}
