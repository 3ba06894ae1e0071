import type { ReactNode } from "react";
import type { MemberForecast } from "@/lib/forecast/party";
import { LEAST_MEAN, signedMean } from "@/lib/forecast/wording";
import type { Cause } from "@/lib/rules/incarnum/events";
import { percent } from "@/lib/words/percent";
import { CAUSES } from "@/lib/words/terms";

const NAMES: Record<Cause, string> = { ...CAUSES, narrative: "Other losses", trigger: "House triggers" };

/** Losses run left of the middle, and gains right. */
export function FlowTable({ forecast: { ours, authors } }: { forecast: MemberForecast }): ReactNode {
  const causes = (Object.keys(NAMES) as Cause[])
    .filter((cause) => [ours, authors].some((side) => Math.abs(side?.flow[cause] ?? 0) >= LEAST_MEAN))
    .sort((a, b) => (ours.flow[a] ?? 0) - (ours.flow[b] ?? 0));
  if (causes.length === 0) return null;
  const most = Math.max(LEAST_MEAN, ...Object.values(ours.flow).map(Math.abs));
  return (
    <table className="w-full text-sm tabular-nums">
      <thead className="text-mist">
        <tr className="*:font-normal">
          <th colSpan={2} className="text-left">
            Where it goes
          </th>
          <th className="w-13 text-right">A day</th>
          {authors && <th className="w-17 text-right">Author’s</th>}
        </tr>
      </thead>
      <tbody>
        {causes.map((cause) => {
          const amount = ours.flow[cause] ?? 0;
          const width = (50 * Math.abs(amount)) / most;
          return (
            <tr key={cause}>
              <th scope="row" className="w-26 text-left font-normal">
                {NAMES[cause]}
              </th>
              <td>
                <svg aria-hidden className="h-4 w-full">
                  <rect
                    x={`${amount < 0 ? 50 - width : 50}%`}
                    y="4"
                    width={`${width}%`}
                    height="8"
                    fill={`var(--color-${amount < 0 ? "blood" : "soul"})`}
                  />
                  <rect x="50%" width="1" height="16" fill="var(--color-mist)" />
                </svg>
              </td>
              <td className="text-right">{signedMean(amount)}</td>
              {authors && <td className="text-right text-mist">{signedMean(authors.flow[cause])}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** The charts as numbers. */
export function DayTable({ forecast: { ours, authors } }: { forecast: MemberForecast }): ReactNode {
  return (
    <table className="w-full text-right text-sm tabular-nums">
      <thead className="text-mist">
        <tr className="*:font-normal">
          <th className="text-left">Day</th>
          <th>Incarnum</th>
          <th>Possessed</th>
          {authors && <th>Author’s</th>}
        </tr>
      </thead>
      <tbody>
        {ours.days.map(({ nightfall: [low, likely, high], possessed }, index) => (
          <tr key={index} className="border-t">
            <th scope="row" className="text-left font-normal">
              {index + 1}
            </th>
            <td>
              {likely}{" "}
              <span className="text-mist">
                ({low}–{high})
              </span>
            </td>
            <td>{percent(possessed)}</td>
            {authors && <td className="text-mist">{percent(authors.days[index]?.possessed ?? 0)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
