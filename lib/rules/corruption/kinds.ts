// Apart from the schemas, so that a form can list them without loading zod.
export const MAGICS = ["arcane", "divine", "primal"] as const;
export const ANCHOR_OUTCOMES = ["ruleOf7", "hit", "miss"] as const;
