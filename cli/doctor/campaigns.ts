import type { SupabaseClient } from "@supabase/supabase-js";
import type { Fault } from "../../lib/server/project";
import { messageOf, printable } from "../../supabase/local/problem";

export const GO_BACK = "Bring back a copy from before the damage: a backup on the page “This computer”, or an export.";

export async function campaignFaults(server: SupabaseClient): Promise<Fault[]> {
  const faults: Fault[] = [];
  try {
    const { data: campaigns } = await server.rpc("list_campaigns").throwOnError();
    for (const { id, name } of campaigns as { id: string; name: string }[]) {
      const { data: fault } = await server.rpc("check_campaign", { p_campaign: id }).throwOnError();
      if (fault) faults.push({ fault: `"${printable(name)}" is damaged: ${fault}.`, fix: GO_BACK });
    }
  } catch (error) {
    faults.push({
      fault: `The campaigns could not be read: ${messageOf(error)}`,
      fix: `Clear the cause that it names. If that is damage: ${GO_BACK}`,
    });
  }
  return faults;
}
