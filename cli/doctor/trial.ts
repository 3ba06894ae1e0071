import { randomUUID } from "node:crypto";
import type { RealtimeChannel, SupabaseClient } from "@supabase/supabase-js";
import type { Fault } from "../../lib/server/project";
import { messageOf } from "../../supabase/local/problem";
import { type Policy, pasteAdvice } from "../hosting/realtime-policy";

export interface Clients {
  server: SupabaseClient;
  browser: SupabaseClient;
}

export interface TrialOptions {
  isPrivate: boolean;
  /** How long Realtime gets for each step. */
  patienceMs: number;
}

function commitArguments(campaign: string, topic: string, isPrivate: boolean): object {
  return {
    p_campaign: campaign,
    p_epoch: 0,
    p_format: 0,
    p_entry: { version: 1, type: "doctor" },
    p_key: null,
    p_hash: null,
    p_records: [],
    p_codes: null,
    p_sends: [{ topics: [topic], payload: { version: 1 } }],
    p_private: isPrivate,
    p_bucket: null,
    p_allowance: null,
    p_screen: null,
    p_number: null,
  };
}

/** Tries what a visitor could try with the key that every page carries. */
export async function exposureFaults(browser: SupabaseClient, tables: string[]): Promise<Fault[]> {
  const faults: Fault[] = [];
  const fix = "Apply the fixes above. If there are none, SUPABASE_PUBLISHABLE_KEY holds a secret key: replace it.";
  for (const table of tables) {
    const { data } = await browser.from(table).select().limit(1);
    if (data?.length) faults.push({ fault: `It read a row of ${table}.`, fix });
  }
  const { error } = await browser.rpc("commit_change", commitArguments(randomUUID(), "incarnum:doctor", true));
  if (!error) faults.push({ fault: "It called commit_change.", fix });
  return faults;
}

/** Commits to a temporary campaign while listening as a browser does. */
export async function deliveryFaults(
  { server, browser }: Clients,
  policies: Policy[],
  options: TrialOptions,
): Promise<Fault[]> {
  const { isPrivate, patienceMs } = options;
  const campaign = randomUUID();
  const topic = `incarnum:${randomUUID()}`;
  const channel = browser.channel(topic, { config: { private: isPrivate, broadcast: { replication_ready: true } } });
  const heard = new Promise<true>((resolve) => channel.on("broadcast", { event: "change" }, () => resolve(true)));
  const ready = new Promise<true>((resolve) => {
    channel.on("system", {}, ({ status }: { status: string }) => status === "ok" && resolve(true));
  });
  const begin = () => server.rpc("begin_campaign", { p_campaign: campaign, p_format: 0 });
  const remove = () => server.rpc("delete_campaign", { p_campaign: campaign, p_topics: [], p_private: isPrivate });

  try {
    const refusal = await join(channel, patienceMs);
    if (refusal) return [{ fault: `Could not join a channel: ${refusal}`, fix: joinFix(refusal, policies) }];
    // A project that never says it is ready may still deliver, so the commit decides.
    await within(patienceMs, ready);
    // Deleting is tried before the campaign is opened: if it fails, an unopened one expires, where an open one would stay.
    await begin().throwOnError();
    await remove().throwOnError();
    await begin().throwOnError();
    await server
      .rpc("open_campaign", { p_campaign: campaign, p_version: 0, p_records: [], p_codes: null })
      .throwOnError();
    const { data } = await server.rpc("commit_change", commitArguments(campaign, topic, isPrivate)).throwOnError();
    if (data !== "committed") throw new Error(`commit_change answered ${JSON.stringify(data)}`);
    if (await within(patienceMs, heard)) return [];
    return [
      {
        fault: "The commit was stored, but its broadcast never arrived.",
        fix: 'realtime.send hides its errors: look for "SendingBroadcastMessage" in the Postgres logs, then read the Realtime logs.',
      },
    ];
  } catch (error) {
    const fix = "Clear the cause that it names. For a missing grant or function, see supabase/migrations.";
    return [{ fault: `The commit failed: ${messageOf(error)}`, fix }];
  } finally {
    await remove();
    channel.teardown();
    await browser.realtime.disconnect();
  }
}

/** Gives the reason for a refusal, or null. */
function join(channel: RealtimeChannel, patienceMs: number): Promise<string | null> {
  return new Promise((resolve) => {
    channel.subscribe(
      (status, error) => resolve(status === "SUBSCRIBED" ? null : (error?.message ?? status)),
      patienceMs,
    );
  });
}

function joinFix(reason: string, policies: Policy[]): string {
  if (/unauthorized|permission/i.test(reason)) {
    return `${pasteAdvice(policies)}\nIf that says the policy exists already, set INCARNUM_REALTIME=public.`;
  }
  if (/private/i.test(reason)) return 'Unset INCARNUM_REALTIME, or turn on "Allow public access" in Realtime settings.';
  return "Check SUPABASE_PUBLISHABLE_KEY, that Realtime is enabled, and that this network allows WebSockets.";
}

async function within(ms: number, event: Promise<true>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<false>((resolve) => {
    timer = setTimeout(resolve, ms, false);
  });
  return Promise.race([event, late]).finally(() => clearTimeout(timer));
}
