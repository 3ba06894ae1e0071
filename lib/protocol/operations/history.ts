import type { Operations } from "@/lib/protocol/operation";

export const HISTORY_OPERATIONS: Operations = {};
