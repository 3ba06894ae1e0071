import { useCampaign } from "@/components/live/campaign";
import type { CommandOf } from "@/lib/campaign/schema/commands";
import { signed } from "@/lib/chronicle/terms";

interface Correction {
  characterId: string;
  by: number;
}

/** Sends an undo or amendment. When a later entry blocks an undo, it offers the correction that the server proposes. */
export function useRewind(): (command: CommandOf<"undo" | "amend">) => Promise<boolean> {
  const { view, connection, send, confirm, refused } = useCampaign();
  return async (command) => {
    const result = await connection.outbox.send(command);
    if (result.ok) return true;
    const corrections = (result.error.details?.corrections ?? []) as Correction[];
    if (command.type !== "undo" || corrections.length === 0) {
      refused(result.error);
      return false;
    }
    const nameOf = (id: string): string | undefined => view.characters.find((character) => character.id === id)?.name;
    const action = `Correct ${corrections.map(({ characterId, by }) => `${nameOf(characterId)} ${signed(by)}`).join(", ")}`;
    if (!(await confirm({ title: "This cannot be undone yet", body: result.error.message, action }))) return false;
    for (const { characterId, by } of corrections) {
      const reason = `Corrects entry ${command.version}`;
      if (!(await send({ type: "adjustIncarnum", characterIds: [characterId], by, reason }))) return false;
    }
    return true;
  };
}
