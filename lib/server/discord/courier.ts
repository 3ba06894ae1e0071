import "server-only";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Hook } from "@/lib/campaign/schema/discord";
import { type Committed, commit, type Decide } from "@/lib/server/commit/commit";
import type { Sender } from "@/lib/server/commit/sender";
import { host } from "@/lib/server/config";
import { sqlFunction } from "@/lib/server/database";
import { later } from "@/lib/server/later";
import { type Campaign, load } from "@/lib/server/store/store";
import { fitting } from "./embed-limits";
import { HELD_UP_NOTICE } from "./embeds";
import { stopPosting } from "./hook-changes";
import { type Place, startOf, waitingPosts } from "./waiting-posts";
import { execute, POST_TIMEOUT_MS } from "./webhook";

/** Longer than a post can take, so that two instances never post at once. */
const CLAIM_SECONDS = POST_TIMEOUT_MS / 1000 + 7;
/** An instance that finds another posting looks again this soon, since a claim mostly ends long before it must. */
const HELD_POLL_MS = 500;
const LONGEST_NAP_MS = 5000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 60_000;
/** A serverless instance gives up after this long, and the table's next request carries on. */
const SERVERLESS_SHIFT_MS = 40_000;

/** After this many failures in a row a post goes alone, since the fault may be its own. */
const GATHERED_TRIES = 3;

const NOT_ANSWERING = "Discord is not answering. The posts wait, and go when it does.";
const SLOWED = "Discord has asked for a pause. The posts wait, and go when it ends.";
const SKIPPED = "Discord rejected the latest post, so it was skipped.";
/** Discord took a short notice just after it failed a post, so that post has one try left. */
const HELD_UP = "Discord keeps failing one post. If it does so again, that post is skipped.";

export interface Progress {
  cursor: Place;
  failures: number;
  problem: string | null;
  /** The version that the table last went back to while it had this webhook. */
  restoredTo: number | null;
}

/** Every second try, once a post has failed alone. It tells a Discord that is down from one that fails this post. */
function isNoticeDue({ failures, problem }: Progress): boolean {
  return failures > GATHERED_TRIES && (failures - GATHERED_TRIES) % 2 === 1 && problem !== HELD_UP;
}

function afterFailure(from: Progress, askedMs: number): Progress & { waitMs: number } {
  const now = { ...from, failures: from.failures + 1, problem: NOT_ANSWERING };
  const retryMs = isNoticeDue(now) ? 0 : Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** from.failures);
  return { ...now, waitMs: Math.max(askedMs, retryMs) };
}

const claimPosts = sqlFunction<
  { p_campaign: string; p_key: string; p_start: Place; p_not_before: string; p_holder: string; p_seconds: number },
  Progress | { waitMs: number; held: boolean }
>("claim_posts");

const settlePosts = sqlFunction<
  {
    p_campaign: string;
    p_holder: string;
    p_cursor: Place;
    p_wait_ms: number;
    p_failures: number;
    p_problem: string | null;
  },
  boolean
>("settle_posts");

const listPosting = sqlFunction<object, string[]>("list_posting");

/** One campaign's delivery in this process. */
class Courier {
  /** Something has happened since the campaign was last loaded. */
  wanted = false;
  /** Discord rejected a gathered message, so this many go singly, to find the one at fault. */
  private singly = 0;

  constructor(private readonly campaignId: string) {}

  /** Sends one message, if any waits. */
  private async deliver(campaign: Campaign, hook: Hook, from: Progress): Promise<Progress & { waitMs: number }> {
    const { posts, reached } = await waitingPosts(campaign, hook, from.cursor, from.restoredTo);
    if (posts.length === 0) return { ...from, cursor: reached, waitMs: 0 };
    const embeds = posts.map(({ embed }) => embed);
    const count = this.singly > 0 || from.failures >= GATHERED_TRIES ? 1 : fitting(embeds);
    const past = (count < posts.length && posts[count - 1]?.place) || reached;
    const isNotice = isNoticeDue(from);
    const { result, waitMs } = await execute(hook.webhook, isNotice ? [HELD_UP_NOTICE] : embeds.slice(0, count));

    if (result === "gone") {
      await stopPosting(campaign.id, hook.key);
      return { ...from, waitMs };
    }
    if (result === "limited") {
      const isLong = waitMs > LONGEST_NAP_MS && from.problem !== HELD_UP;
      return { ...from, problem: isLong ? SLOWED : from.problem, waitMs };
    }
    if (isNotice) return result === "posted" ? { ...from, problem: HELD_UP, waitMs } : afterFailure(from, waitMs);
    if (result === "failed" && from.problem !== HELD_UP) return afterFailure(from, waitMs);
    if (result === "rejected" && count > 1) {
      this.singly = count;
      return { ...from, waitMs };
    }
    this.singly--;
    return { ...from, cursor: past, failures: 0, problem: result === "posted" ? null : SKIPPED, waitMs };
  }

  /** Gives how long to wait before the next step, or null when nothing is left to post. */
  private async step(): Promise<number | null> {
    this.wanted = false;
    const campaign = await load(this.campaignId);
    const hook = campaign.state.links.discord;
    if (!hook) return null;
    const own = { p_campaign: campaign.id, p_holder: randomUUID() };
    // A restore by an earlier release can have left the campaign short of the version at which the hook was connected.
    const p_start = startOf(Math.min(hook.since, campaign.version + 1));
    const claim = await claimPosts({
      ...own,
      p_key: hook.key,
      p_start,
      p_not_before: hook.notBefore,
      p_seconds: CLAIM_SECONDS,
    });
    if ("waitMs" in claim) return claim.held ? Math.min(claim.waitMs, HELD_POLL_MS) : claim.waitMs;

    const { cursor, failures, problem, waitMs } = await this.deliver(campaign, hook, claim);
    await settlePosts({ ...own, p_cursor: cursor, p_wait_ms: waitMs, p_failures: failures, p_problem: problem });
    if (cursor[0] <= campaign.version) return waitMs;
    memory().posted.set(campaign.id, standingOf(campaign));
    return null;
  }

  async run(): Promise<void> {
    const endsAt = host() ? Number.POSITIVE_INFINITY : Date.now() + SERVERLESS_SHIFT_MS;
    for (let waitMs = await this.step(); waitMs !== null || this.wanted; waitMs = await this.step()) {
      if (Date.now() + (waitMs ?? 0) > endsAt) return;
      // In short naps, so that a new webhook does not sit out the wait that the old one was given.
      if (waitMs) await sleep(Math.min(waitMs, LONGEST_NAP_MS), undefined, { ref: false });
    }
  }
}

interface Memory {
  couriers: Map<string, Courier>;
  /** How each campaign stood when this process last found nothing to post. */
  posted: LRUCache<string, string>;
}

// On globalThis, because Next gives pages, actions and routes each their own copy of this module.
const shared = globalThis as { incarnumDiscord?: Memory };

function memory(): Memory {
  shared.incarnumDiscord ??= { couriers: new Map(), posted: new LRUCache({ max: 500 }) };
  return shared.incarnumDiscord;
}

function standingOf({ restore, version }: Campaign): string {
  return `${restore?.epoch} ${version}`;
}

/** Posts whatever waits, after the response. It costs a campaign with no webhook nothing. */
export function postSoon(campaign: Campaign): void {
  if (!campaign.state.links.discord || memory().posted.get(campaign.id) === standingOf(campaign)) return;
  later(async () => {
    const { couriers } = memory();
    const atWork = couriers.get(campaign.id);
    if (atWork) {
      atWork.wanted = true;
      return;
    }
    const courier = new Courier(campaign.id);
    couriers.set(campaign.id, courier);
    try {
      await courier.run();
    } finally {
      couriers.delete(campaign.id);
    }
  });
}

/** For a server that has just started, and may get no request for a while. */
export function resumePosting(): void {
  later(async () => {
    for (const id of await listPosting({})) postSoon(await load(id));
  });
}

/** Commits a change, then posts it to Discord if the table has a webhook. */
export async function commitAndPost(campaignId: string, sender: Sender, decide: Decide): Promise<Committed> {
  const committed = await commit(campaignId, sender, decide);
  postSoon(committed);
  return committed;
}
