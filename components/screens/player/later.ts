// What the player's screen fetches after the first cast. As one script, since each of several would carry its own copy of
// the dialog.
export { Corruption } from "@/components/features/corruption/corruption";
export { Powers } from "@/components/features/soul/powers";
export { Struggle } from "@/components/features/soul/trigger-buttons";
export { History } from "./history";
export { More } from "./more";
export { Unseated } from "./unseated";
