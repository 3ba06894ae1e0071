import type { ReactNode } from "react";
import { cn } from "@/lib/cn";
import type { MemberForecast, Prospect } from "@/lib/forecast/party";
import { percent } from "@/lib/words/percent";

// Whose rules a line shows is told by its stroke, solid or dashed, and never by its colour alone.

const DASHES = "6 4";
const DOTS = "1 3";

/** Shares of the height, from day 0 to the last, as the points of a polyline. */
function pointsOf(shares: readonly number[]): string[] {
  return shares.map(
    (share, day) => `${((100 * day) / (shares.length - 1)).toFixed(2)},${(100 - 100 * share).toFixed(2)}`,
  );
}

function Line({
  shares,
  ...stroke
}: {
  shares: number[];
  stroke: string;
  strokeWidth: number;
  strokeDasharray?: string;
}): ReactNode {
  return (
    <polyline
      points={pointsOf(shares).join(" ")}
      strokeLinejoin="round"
      vectorEffect="non-scaling-stroke"
      {...stroke}
    />
  );
}

function ticksOf(days: number): number[] {
  const step = days <= 7 ? 1 : days <= 14 ? 2 : 5;
  return Array.from({ length: Math.floor(days / step) + 1 }, (_, index) => index * step);
}

interface PlotProps {
  title: string;
  label: string;
  marks: string[];
  days: number;
  className: string;
  children: ReactNode;
}

function Plot({ title, label, marks, days, className, children }: PlotProps): ReactNode {
  const grid = [
    ...[0, 50, 100].map((y) => `M0 ${y}H100`),
    ...ticksOf(days).map((day) => `M${(100 * day) / days} 0V100`),
  ];
  return (
    <figure className="grid grid-cols-[2.2rem_minmax(0,1fr)] gap-x-1.5 gap-y-2 pr-2">
      <figcaption className="col-span-2 text-sm text-mist">{title}</figcaption>
      <div aria-hidden className="-my-1.5 flex flex-col justify-between text-right text-xs leading-none text-mist">
        {marks.map((mark, index) => (
          <span key={index}>{mark}</span>
        ))}
      </div>
      <svg
        role="img"
        aria-label={label}
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        fill="none"
        className={cn("w-full overflow-visible", className)}
      >
        <path d={grid.join("")} stroke="var(--color-line)" vectorEffect="non-scaling-stroke" />
        {children}
      </svg>
      <div aria-hidden className="relative col-start-2 h-3 text-xs leading-none text-mist">
        {ticksOf(days).map((day) => (
          <span key={day} className="absolute -translate-x-1/2" style={{ left: `${(100 * day) / days}%` }}>
            {day || "Day"}
          </span>
        ))}
      </div>
    </figure>
  );
}

export function IncarnumChart({
  name,
  forecast: { ours, authors },
}: {
  name: string;
  forecast: MemberForecast;
}): ReactNode {
  const top = Math.max(ours.max, authors?.max ?? 0);
  const shares = ({ start, days }: Prospect, at: 0 | 1 | 2): number[] =>
    [start, ...days.map(({ nightfall }) => nightfall[at])].map((incarnum) => incarnum / top);
  const [low, likely, high] = ours.days.at(-1)?.nightfall ?? [];
  const band = [...pointsOf(shares(ours, 2)), ...pointsOf(shares(ours, 0)).toReversed()].join(" ");
  return (
    <Plot
      title="Incarnum at nightfall"
      label={`${name}’s Incarnum: ${ours.start} at first, and likely ${likely} (${low} to ${high}) on day ${ours.days.length}`}
      marks={[String(top), String(Math.round(top / 2)), "0"]}
      days={ours.days.length}
      className="h-28"
    >
      <polygon points={band} fill="var(--color-soul)" opacity="0.25" />
      {authors &&
        ([0, 1, 2] as const).map((at) => (
          <Line
            key={at}
            shares={shares(authors, at)}
            stroke="var(--color-holy)"
            strokeWidth={at === 1 ? 2 : 1.25}
            strokeDasharray={at === 1 ? DASHES : DOTS}
          />
        ))}
      <Line shares={shares(ours, 1)} stroke="var(--color-soul)" strokeWidth={2.5} />
    </Plot>
  );
}

export function PossessionChart({
  name,
  forecast: { ours, authors },
}: {
  name: string;
  forecast: MemberForecast;
}): ReactNode {
  const shares = ({ start, days }: Prospect): number[] => [
    start === 0 ? 1 : 0,
    ...days.map(({ possessed }) => possessed),
  ];
  return (
    <Plot
      title="Chance of Possession by each day"
      label={`${name}’s chance of Possession: ${percent(ours.days.at(-1)?.possessed ?? 0)} by day ${ours.days.length}`}
      marks={["100%", "50%", "0"]}
      days={ours.days.length}
      className="h-16"
    >
      {authors && <Line shares={shares(authors)} stroke="var(--color-holy)" strokeWidth={2} strokeDasharray={DASHES} />}
      <Line shares={shares(ours)} stroke="var(--color-soul)" strokeWidth={2.5} />
    </Plot>
  );
}

/** `ours` names the rules of the solid line, where the author's are drawn beside them. */
export function Legend({ ours }: { ours: string | null }): ReactNode {
  const keys = [
    {
      text: ours ? `${ours}, shaded where 8 campaigns in 10 fall` : "Likely, shaded where 8 campaigns in 10 fall",
      isOurs: true,
    },
    ...(ours ? [{ text: "The author’s rules: the homebrew with no house rules", isOurs: false }] : []),
  ];
  return (
    <ul aria-label="Key" className="flex flex-wrap gap-x-5 gap-y-1 text-sm text-mist">
      {keys.map(({ text, isOurs }) => (
        <li key={text} className="flex items-center gap-2">
          <svg
            aria-hidden
            viewBox="0 0 28 14"
            className="w-7 shrink-0"
            stroke={`var(--color-${isOurs ? "soul" : "holy"})`}
          >
            {isOurs ? (
              <path d="M0 7H28" strokeWidth="14" opacity="0.25" />
            ) : (
              <path d="M0 1H28M0 13H28" strokeDasharray={DOTS} />
            )}
            <path d="M0 7H28" strokeWidth="2.5" strokeDasharray={isOurs ? undefined : DASHES} />
          </svg>
          {text}
        </li>
      ))}
    </ul>
  );
}
