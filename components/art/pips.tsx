import type { ReactNode } from "react";

/** Cells of a three-by-three grid, for each face. */
const CELLS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const MOST_PIPS = CELLS.length;

/** The spots of a d6, round the origin of the SVG that holds them, `apart` from each other. `stroke` colours them. */
export function Pips({ face, apart }: { face: number; apart: number }): ReactNode {
  // A line of no length is drawn as its round cap, so all the spots are one element.
  const spots = CELLS[face - 1]?.map((cell) => `M${apart * ((cell % 3) - 1)} ${apart * (Math.floor(cell / 3) - 1)}h0`);
  return <path className="pips" d={spots?.join("")} strokeWidth={apart * 0.76} strokeLinecap="round" />;
}
