import type { ReactNode } from "react";

/** Cells of a three-by-three grid, for each face. */
const CELLS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const MOST_PIPS = CELLS.length;

/** The spots of a d6, round the origin of the SVG that holds them, `apart` from each other. */
export function Pips({ face, apart }: { face: number; apart: number }): ReactNode {
  return CELLS[face - 1]?.map((cell) => (
    <circle key={cell} cx={apart * ((cell % 3) - 1)} cy={apart * (Math.floor(cell / 3) - 1)} r={apart * 0.38} />
  ));
}
