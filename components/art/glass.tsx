import { memo, type ReactNode } from "react";

/** The hue of the figure, and of the night behind it. */
const PALETTES = [
  [352, 262],
  [22, 340],
  [42, 232],
  [46, 8],
  [152, 215],
  [182, 248],
  [204, 226],
  [228, 280],
  [270, 232],
  [318, 258],
] as const;
const CENTRE = { x: 50, y: 54 };
const MEDALLION = 22;

/** The same name always draws the same numbers, each below the bound that is asked for. */
function drawsFor(name: string): (bound: number) => number {
  let seed = 2166136261;
  for (const letter of name) seed = Math.imul(seed ^ (letter.codePointAt(0) ?? 0), 16777619);
  return (bound) => {
    seed = Math.imul(seed ^ (seed >>> 15), 2246822519) + 1;
    return (seed >>> 8) % bound;
  };
}

function point(turn: number, radius: number): string {
  const angle = 2 * Math.PI * turn;
  return `${Math.round(CENTRE.x + radius * Math.sin(angle))} ${Math.round(CENTRE.y - radius * Math.cos(angle))}`;
}

type Pane = [turn: number, radius: number][];

/** Each gives one slice of the window: the panes of the figure, and those behind it. A slice is one turn wide. */
const TRACERIES: ((reach: number) => { figure: Pane[]; ground: Pane[] })[] = [
  // A rose.
  (reach) => ({
    figure: [
      [
        [0, 0],
        [-0.5, 32],
        [0, reach],
        [0.5, 32],
      ],
    ],
    ground: [
      [
        [0.5, 32],
        [0, reach],
        [0, 120],
        [1, 120],
        [1, reach],
      ],
    ],
  }),
  // A sunburst.
  (reach) => ({
    figure: [
      [
        [-0.3, 20],
        [0, reach + 36],
        [0.3, 20],
      ],
    ],
    ground: [
      [
        [0, 0],
        [0, 38],
        [1, 38],
      ],
      [
        [0, 38],
        [0, 120],
        [1, 120],
        [1, 38],
      ],
    ],
  }),
  // A wheel.
  (reach) => ({
    figure: [
      [
        [0, 33],
        [0, reach - 2],
        [0.5, reach - 2],
        [0.5, 33],
      ],
      [
        [0.5, 33],
        [0.5, reach - 2],
        [1, reach - 2],
        [1, 33],
      ],
    ],
    ground: [
      [
        [0.25, 0],
        [0.25, 120],
        [1.25, 120],
      ],
    ],
  }),
  // A whirl.
  (reach) => ({
    figure: [
      [
        [0, 20],
        [0.5, 36],
        [1.5, reach + 12],
        [1.2, 34],
        [1, 20],
      ],
    ],
    ground: [
      [
        [0, 0],
        [0.5, 36],
        [1.9, 120],
        [2.9, 120],
        [1.5, 36],
      ],
    ],
  }),
];

/** A stained-glass window for whoever has no picture: its colours and its leading come from the name. */
export const Glass = memo(function Glass({ name }: { name: string }): ReactNode {
  const draw = drawsFor(name);
  const [hue, night] = PALETTES[draw(PALETTES.length)] ?? PALETTES[0];
  const slice = TRACERIES[draw(TRACERIES.length)]?.(47 + draw(10));
  const slices = Array.from({ length: 7 + draw(5) }, (_, index) => index);
  const glaze = (panes: Pane[] = [], fills: string[]): ReactNode => {
    const paths = fills.map(() => "");
    for (const index of slices) {
      for (const pane of panes) {
        const corners = pane.map(([turn, radius]) => point((index + turn) / slices.length, radius));
        paths[draw(fills.length)] += `M${corners.join(" ")}z`;
      }
    }
    return fills.map((fill, tone) => <path key={fill} d={paths[tone]} fill={`hsl(${fill})`} />);
  };
  return (
    <svg aria-hidden viewBox="0 0 100 120" stroke="#080a15" strokeWidth="1.5" strokeLinejoin="round">
      {glaze(slice?.ground, [`${night} 46% 31%`, `${night} 50% 24%`, `${night + 14} 44% 18%`])}
      {glaze(slice?.figure, [`${hue} 66% 64%`, `${hue} 56% 53%`, `${hue - 8} 52% 44%`])}
      <circle cx={CENTRE.x} cy={CENTRE.y} r={MEDALLION + 2} fill={`hsl(${night} 45% 12%)`} strokeWidth="3" />
      <circle
        cx={CENTRE.x}
        cy={CENTRE.y}
        r={MEDALLION - 1}
        fill="none"
        stroke={`hsl(${hue} 70% 72%)`}
        strokeWidth="0.7"
      />
    </svg>
  );
});
