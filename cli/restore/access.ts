import type { Superuser } from "../../supabase/local/database/database";

/** The part of a seat that names characters. The rest is carried over unread. */
interface Seat {
  characterIds: string[];
  claim: string | null;
}

/** Who may get into one campaign, as its rows have it. */
export interface Access {
  links: object | null;
  codes: string[];
  seats: Record<string, Seat>;
  characterIds: string[];
}

/** By campaign. One whose links cannot be found is left out. */
export async function readAccess(database: Superuser): Promise<Map<string, Access>> {
  const rows = await database.sql<Access & { id: string }>(`
    select c.id, r.*, array(select code from public.codes where campaign_id = c.id) as codes
    from public.campaigns c, lateral (
      select (jsonb_agg(data) filter (where kind = 'links'))->0 as links,
        coalesce(jsonb_object_agg(id, data) filter (where kind = 'seats'), '{}') as seats,
        coalesce(jsonb_agg(id) filter (where kind = 'characters'), '[]') as "characterIds"
      from public.records where campaign_id = c.id
    ) r where c.whole and r.links is not null`);
  return new Map(rows.map((row) => [row.id, row]));
}

/** Today's seats, each with those of its characters that the backup has. */
function seatsAfterRestore(now: Access, then: Access): { kind: string; id: string; data: Seat | null }[] {
  const exists = (id: string): boolean => then.characterIds.includes(id);
  return Object.keys({ ...then.seats, ...now.seats }).map((id) => {
    const seat = now.seats[id];
    if (!seat) return { kind: "seats", id, data: null };
    // A character that only the backup has goes back to the seat that played it.
    const returning = then.seats[id]?.characterIds.filter((each) => !now.characterIds.includes(each)) ?? [];
    const characterIds = [...seat.characterIds, ...returning].filter(exists);
    const claim = seat.claim && exists(seat.claim) ? seat.claim : null;
    return { kind: "seats", id, data: { ...seat, characterIds, claim } };
  });
}

/** A restore takes back play, but not who was shut out or let in since. */
export async function keepAccess(restored: Superuser, current: Map<string, Access>): Promise<void> {
  for (const [id, then] of await readAccess(restored)) {
    const now = current.get(id);
    if (!now) continue;
    const records = [{ kind: "links", id: "", data: now.links }, ...seatsAfterRestore(now, then)];
    await restored.sql("select public.write_records($1, $2::text::jsonb, $3::text::jsonb)", [
      id,
      JSON.stringify(records),
      JSON.stringify(now.codes),
    ]);
  }
}
