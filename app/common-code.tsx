"use client";

// Turbopack copies small modules into each page's scripts, unless a layout above them has them already. So naming these
// here spares a phone from fetching them for the join form and again for the player's page, which is about 20 KB.
export { Flame } from "@/components/art/flame";
export { Action } from "@/components/ui/action";
export { Card } from "@/components/ui/card";
export { Input } from "@/components/ui/input";
export { Toggle } from "@/components/ui/toggle";
export { useDraft } from "@/components/ui/use-draft";
export { newCharacter } from "@/lib/campaign/characters/sheet";
export { slotsOf } from "@/lib/campaign/characters/slots";
export { AUTHORS_RULES } from "@/lib/campaign/state";
export { termsOf } from "@/lib/words/terms";

export function CommonCode(): null {
  return null;
}
