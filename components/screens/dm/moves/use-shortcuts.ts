import { useEffect, useEffectEvent } from "react";
import { usePanel } from "@/components/screens/dm/panel";
import type { Move } from "./moves";

/** Letters make moves, a digit picks that character alone, and 0 goes back to everyone present. */
export function useShortcuts(moves: Move[]): void {
  const { party, open, pick, cue, takeCue } = usePanel();
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.repeat || event.altKey || !event.key || document.querySelector("[role$=dialog], [role=menu]")) return;
    const key = event.key.toUpperCase();
    const chord = event.ctrlKey || event.metaKey;
    const typing = (event.target as Element).matches("input:not([type=checkbox]), textarea");
    if (chord ? key !== "K" : typing) return;

    const move = moves.find((each) => each.key === key);
    const character = party.filter(({ retired }) => !retired)[Number(key) - 1];
    if (chord) open({ name: "palette" });
    else if (move) move.run();
    else if (cue && key === "ESCAPE") takeCue(null);
    else if (character) pick([character.id]);
    else if (key === "0") pick(null);
    else return;
    // Or the letter would be typed into the field that has just opened.
    event.preventDefault();
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
