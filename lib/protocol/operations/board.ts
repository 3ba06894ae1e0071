import type { Operations } from "@/lib/protocol/operation";

export const BOARD_OPERATIONS: Operations = {};
