import "server-only";
import { hasTrait } from "@/lib/campaign/event-traits";
import type { Hook } from "@/lib/campaign/schema/discord";
import type { Event } from "@/lib/campaign/schema/entry";
import type { EntryView } from "@/lib/campaign/schema/view";
import { SPECTATOR } from "@/lib/campaign/state";
import { entryFor } from "@/lib/campaign/views/entry-view";
import { host, originForOthers, publicOrigin } from "@/lib/server/config";
import { sqlFunction } from "@/lib/server/database";
import { type LedgerRow, ledgerPages } from "@/lib/server/store/ledger";
import type { Campaign } from "@/lib/server/store/store";
import type { Embed } from "./embed-limits";
import { entryEmbeds, greeting, recapEmbeds, restoreNotice } from "./embeds";

/** A post's place in line: the version at which it became public, its entry's version, and which part of that it is. */
export type Place = [publicAt: number, version: number, part: number];

export interface Post {
  place: Place;
  embed: Embed;
}

/** A lifted veil. It published the lines from `since` up to `until`, and the falls from `fallsSince` on. */
interface Reveal {
  version: number;
  characterId: string;
  since: number;
  until: number;
  fallsSince: number;
}

const readReveals = sqlFunction<{ p_campaign: string; p_from: number }, Reveal[]>("read_reveals");

/** The most versions, and about the most posts, that one look reads. */
const VERSIONS_A_LOOK = 200;
const POSTS_A_LOOK = 10;

/** The place just before all that becomes public at this version. */
export function startOf(publicAt: number): Place {
  return [publicAt, 0, 0];
}

function comesAfter(a: Place, b: Place): boolean {
  return (a[0] - b[0] || a[1] - b[1] || a[2] - b[2]) > 0;
}

async function* rowsOf(campaign: Campaign, from: number, until: number): AsyncGenerator<LedgerRow> {
  for await (const rows of ledgerPages(campaign.id, from - 1, until, "story")) yield* rows;
}

/** Where a player's own screen is today, since a tunnel or a laptop's address may have changed. */
function screenUrl({ id }: Campaign, { origin }: Hook): string | undefined {
  const now = origin ? originForOthers(origin) : (publicOrigin() ?? host()?.lanOrigin());
  return now ? `${now}/play/${id}` : undefined;
}

/** Reads a campaign's ledger as the board came to see it. */
class PublicLedger {
  constructor(
    private readonly campaign: Campaign,
    private readonly hook: Hook,
    private readonly reveals: Reveal[],
  ) {}

  /** What is still veiled counts as public at once here. The spectator's view leaves it out, until its reveal. */
  private publicAt({ type, who, behind = [] }: Event, version: number): number {
    const liftedFor = (id: string | undefined): number =>
      this.reveals.find((reveal) => {
        const isFall = id === who?.id && hasTrait(type, "held");
        const [from, to] = isFall ? [reveal.fallsSince, reveal.version] : [reveal.since, reveal.until];
        return reveal.characterId === id && from <= version && version < to;
      })?.version ?? version;
    return Math.max(...[who?.id, ...behind].map(liftedFor));
  }

  /** The part of an entry that became public at this version. */
  private seen({ entry, ...takenBack }: LedgerRow, publicAt: number): EntryView | null {
    const events = entry.events.filter((event) => this.publicAt(event, entry.version) === publicAt);
    return entryFor(this.campaign.state, SPECTATOR, { ...entry, events }, takenBack);
  }

  /** What the board saw of the entry that this one undoes, and of those that it plays again. */
  private async takenBackBy({ undoes, replaces = [] }: EntryView): Promise<EntryView[]> {
    const versions = undoes ? [undoes, ...replaces] : replaces;
    const seen: EntryView[] = [];
    if (versions.length === 0) return seen;
    for await (const { entry, ...takenBack } of rowsOf(this.campaign, Math.min(...versions), Math.max(...versions))) {
      const view = versions.includes(entry.version) && entryFor(this.campaign.state, SPECTATOR, entry, takenBack);
      if (view) seen.push(view);
    }
    return seen;
  }

  private async embeds(row: LedgerRow, publicAt: number): Promise<Embed[]> {
    const { table, settings } = this.campaign.state;
    const { since, greeted, posts } = this.hook;
    const [first] = row.entry.events;
    if (first?.type === "discord" && row.entry.version === publicAt) {
      if (first.text) return recapEmbeds(first.text);
      return publicAt === since && !greeted ? [greeting(table.name, posts)] : [];
    }
    const entry = this.seen(row, publicAt);
    if (!entry) return [];
    return entryEmbeds(entry, await this.takenBackBy(entry), posts, settings, screenUrl(this.campaign, this.hook));
  }

  /** Each post after the cursor, up to those that version `until` made public. */
  async *postsAfter(cursor: Place, until: number): AsyncGenerator<Post> {
    for await (const own of rowsOf(this.campaign, cursor[0], until)) {
      const publicAt = own.entry.version;
      const veiledFrom = Math.min(
        publicAt,
        ...this.reveals.filter(({ version }) => version === publicAt).map(({ since }) => since),
      );
      const from = Math.max(veiledFrom, publicAt === cursor[0] ? cursor[1] : 1);
      for await (const row of from < publicAt ? rowsOf(this.campaign, from, publicAt) : [own]) {
        const embeds = await this.embeds(row, publicAt);
        const posts = embeds.map((embed, part): Post => ({ place: [publicAt, row.entry.version, part], embed }));
        yield* posts.filter(({ place }) => comesAfter(place, cursor));
      }
    }
  }
}

/** The line that tells of a restore. It comes after all the posts of the version that the table went back to. */
function restorePost({ restore }: Campaign, cursor: Place, restoredTo: number | null): Post | null {
  if (!restore || restoredTo === null) return null;
  const place: Place = [restoredTo, restoredTo + 1, 1];
  return comesAfter(place, cursor) ? { place, embed: restoreNotice(restore.backupAt, restoredTo) } : null;
}

/** The next posts, in the order that they became public, and the place that the look reached. */
export async function waitingPosts(
  campaign: Campaign,
  hook: Hook,
  cursor: Place,
  restoredTo: number | null,
): Promise<{ posts: Post[]; reached: Place }> {
  const restored = restorePost(campaign, cursor, restoredTo);
  const until = Math.min(restored?.place[0] ?? campaign.version, cursor[0] + VERSIONS_A_LOOK);
  if (cursor[0] > until) return { posts: [], reached: cursor };
  const reveals = await readReveals({ p_campaign: campaign.id, p_from: cursor[0] });
  const posts: Post[] = [];
  for await (const post of new PublicLedger(campaign, hook, reveals).postsAfter(cursor, until)) {
    if (posts.push(post) === POSTS_A_LOOK) return { posts, reached: post.place };
  }
  if (restored?.place[0] === until) posts.push(restored);
  return { posts, reached: startOf(until + 1) };
}
