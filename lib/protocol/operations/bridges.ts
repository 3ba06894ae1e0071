import type { Operations } from "@/lib/protocol/operation";

export const BRIDGE_OPERATIONS: Operations = {};
