import type { Preview } from "@/lib/campaign/schema/preview";
import type { Changed } from "./differences";

/** Whether a change of rules or settings would lower anyone, end anyone, cost a waiting roll or tell a secret. */
export function doesHarm({ characters, closed, published }: Preview): boolean {
  const harms = ({ before, after }: Changed): boolean =>
    !before ||
    !after ||
    after.status !== before.status ||
    after.incarnum < before.incarnum ||
    after.integrity < before.integrity ||
    after.void !== before.void ||
    after.concentration !== before.concentration ||
    after.bears.length < before.bears.length;
  return closed.length + published.length > 0 || characters.some(harms);
}
