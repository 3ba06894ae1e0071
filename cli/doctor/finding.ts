import type { Fault } from "../../lib/server/project";

/** A claim about the project. It holds if it has no faults. */
export interface Finding {
  claim: string;
  faults: Fault[];
}

export function describeFinding({ claim, faults }: Finding): string {
  const details = faults.flatMap(({ fault, fix }) => [`      ${fault}`, `      Fix: ${fix}`]);
  return [`${faults.length === 0 ? "ok  " : "FAIL"}  ${claim}`, ...details].join("\n");
}
