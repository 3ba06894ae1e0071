import { memo, type ReactNode } from "react";

const HUES = [350, 18, 42, 95, 150, 178, 205, 232, 268, 312];
const CENTRE = { x: 50, y: 54 };
const RINGS = [27, 43, 120];
const TONES = 4;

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

/** A stained-glass window for whoever has no picture: its colours and its leading come from the name. */
export const Glass = memo(function Glass({ name }: { name: string }): ReactNode {
  const draw = drawsFor(name);
  const hue = HUES[draw(HUES.length)] ?? 0;
  const second = hue + (draw(2) ? 38 : -38);
  const rays = 6 + draw(7);
  const [inner = 0, middle = 0, outer = 0] = RINGS;
  const petal = middle + 4 + draw(14);
  const panes = Array.from({ length: TONES }, () => "");
  for (let ray = 0; ray < rays; ray++) {
    const at = (part: number, radius: number): string => point((ray + part) / rays, radius);
    panes[draw(2)] += `M${at(0, 0)}L${at(-0.5, inner + 6)} ${at(0, petal)} ${at(0.5, inner + 6)}z`;
    panes[2 + draw(2)] += `M${at(0.5, inner + 6)}L${at(0, petal)} ${at(0, outer)} ${at(1, outer)} ${at(1, petal)}z`;
  }
  const fills = [`${hue} 62% 56%`, `${hue} 58% 45%`, `${second} 48% 30%`, `${hue} 50% 22%`];
  return (
    <svg aria-hidden viewBox="0 0 100 120" preserveAspectRatio="xMidYMid slice" stroke="#080a15" strokeWidth="1.6">
      {fills.map((fill, tone) => (
        <path key={fill} d={panes[tone]} fill={`hsl(${fill})`} strokeLinejoin="round" />
      ))}
      <circle cx={CENTRE.x} cy={CENTRE.y} r={inner - 3} fill={`hsl(${hue} 45% 13%)`} strokeWidth="3" />
      <circle cx={CENTRE.x} cy={CENTRE.y} r={inner - 6} fill="none" stroke={`hsl(${hue} 70% 72%)`} strokeWidth="0.7" />
    </svg>
  );
});
