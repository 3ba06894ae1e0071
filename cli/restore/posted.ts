import type { Superuser } from "../../supabase/local/database/database";

/** How far one campaign's webhook has been posted to. */
export interface Posted {
  id: string;
  key: string;
  cursor: string;
}

export function readPosted(database: Superuser): Promise<Posted[]> {
  return database.sql<Posted>("select campaign_id as id, hook_key as key, cursor::text from public.discord_progress");
}

/** `note_restore` counts all of a backup as posted. This puts back in line what Discord is known not to have. */
export async function keepWaitingPosts(restored: Superuser, now: Posted[], then: Posted[]): Promise<void> {
  for (const { id, key, cursor } of now) {
    // When a restore is being undone, the backup's cursor is the later one.
    const inBackup = then.find((each) => each.id === id && each.key === key)?.cursor ?? cursor;
    await restored.sql(
      `update public.discord_progress set cursor = least(cursor, greatest($3::text::jsonb, $4::text::jsonb))
      where campaign_id = $1 and hook_key = $2`,
      [id, key, cursor, inBackup],
    );
  }
}
