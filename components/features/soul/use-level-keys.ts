import { type RefObject, useEffect, useEffectEvent } from "react";

const DIALOG = "dialog, [role$=dialog]";

/** A digit picks that level and moves the focus to Roll, so that Enter casts. */
export function useLevelKeys(
  form: RefObject<HTMLElement | null>,
  levels: number[],
  pick: (level: number) => void,
): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const level = levels.find((each) => String(each) === event.key);
    if (level === undefined || event.ctrlKey || event.metaKey || event.altKey || !form.current) return;
    const target = event.target as Element;
    const typing = target.matches("input:not([type=checkbox], [type=radio]), textarea, select");
    // The digit belongs to whichever window has the focus.
    if (typing || target.closest(DIALOG) !== form.current.closest(DIALOG)) return;
    event.preventDefault();
    pick(level);
    form.current.querySelector<HTMLElement>("[type=submit]")?.focus();
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
