import { IGNORED_PRESSES } from "@/components/ui/action";
import { fetchDeferredCode } from "@/components/ui/deferred";
import { readStored } from "@/components/ui/storage";
import type { Command } from "@/lib/campaign/schema/commands";
import { ALREADY_SENT } from "@/lib/live/outbox";
import type { Failure } from "@/lib/protocol/wire";
import { STAKES } from "@/lib/risk/stakes";
import { inTermsOf } from "@/lib/words/terms";
import type { Campaign, HowToSend } from "./campaign";
import { ORPHAN_REFUSED } from "./connect";
import { needsPreview, questionOnPreview, questionOnView, type Sender } from "./questions";
import { useEvent } from "./use-event";

/** The one way that a screen sends a command. Whatever can Possess, kill, overwrite, discard or publish asks first. */
export function useSend(sender: Sender): Campaign["send"] {
  const { connection, view, warn, confirm } = sender;

  function refused({ code, message }: Failure): null {
    if (code === "discarded") return null;
    warn(inTermsOf(view.settings, message));
    // The likeliest cause of a refusal is a screen that has fallen behind.
    void connection.sync.check();
    return null;
  }
  useEvent(connection.signals, ORPHAN_REFUSED, refused);

  const isStalled = (): boolean => connection.outbox.waiting[0]?.state === "stalled";
  useEvent(IGNORED_PRESSES, "press", () => {
    if (isStalled()) warn("Your earlier tap is still waiting. Choose Send again or Discard, above.");
  });

  return async (command: Command, how: HowToSend = {}) => {
    // A button takes no second press while its tap waits, but forgets that after a change of tab or a reload.
    if (STAKES[command.type] === "played" && connection.outbox.endsWith(command)) return refused(ALREADY_SENT.error);
    // A harmless tap waits for nothing, so it leaves in the same task as the touch.
    let question = how.ask;
    if (!how.shown) {
      if (needsPreview(view, command)) {
        const asked = await questionOnPreview(sender, command, how.ask);
        if (!asked.ok) return refused(asked.error);
        question = asked.value;
      } else question = questionOnView(sender, command, how.ask);
    }
    if (question) {
      const withdraw = question.ofPossession ? how.onGamble?.() : undefined;
      if (!(await confirm(question))) {
        withdraw?.();
        return null;
      }
    }
    if (isStalled()) {
      warn("This waits behind an earlier, unanswered tap. Send that one again, or discard it.");
    }
    const draft = how.draft === undefined ? undefined : { name: how.draft, text: readStored(how.draft) };
    const result = await connection.attempt(command, draft);
    fetchDeferredCode();
    return result.ok ? result.value : refused(result.error);
  };
}
