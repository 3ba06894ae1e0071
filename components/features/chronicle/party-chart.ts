import type { Recap } from "@/lib/chronicle/recap";

export const PICTURE = { width: 1600, height: 900 };

const PLOT = { left: 130, right: 1230, top: 170, bottom: 810 };
const COLOURS = ["#9fe3ff", "#f2d38f", "#ff968c", "#c9abff", "#a4f0b4", "#ffb3e1", "#ebeefa", "#ffb066"];
/** Lines are told apart by their names at the end, and by these once the colours run out. */
const DASHES = [[], [18, 12], [4, 10]];
const LABEL_HEIGHT = 46;

/** Moves labels apart, as little as it can, so that none covers another or leaves the plot. */
function spread(wanted: number[], gap: number): number[] {
  const order = wanted.map((y, index) => ({ y, index })).sort((a, b) => a.y - b.y);
  let floor = PLOT.top - gap;
  for (const label of order) floor = label.y = Math.max(label.y, floor + gap);
  let ceiling = PLOT.bottom + gap;
  for (const label of order.toReversed()) ceiling = label.y = Math.min(label.y, ceiling - gap);
  return order.sort((a, b) => a.index - b.index).map(({ y }) => y);
}

/** The whole party's Incarnum in one picture, to go in a chat beside the recap. */
export function drawPartyChart(pen: CanvasRenderingContext2D, { title, chart }: Pick<Recap, "title" | "chart">): void {
  const points = chart.flatMap((line) => line.points);
  // One step for each entry that moved anyone, so that an hour of talk takes no room.
  const versions = [...new Set(points.map(([version]) => version))].sort((a, b) => a - b);
  const steps = new Map(versions.map((version, step) => [version, step]));
  const top = points.reduce((most, [, value]) => Math.max(most, value), Math.max(...chart.map(({ max }) => max)));
  const x = (version: number): number =>
    PLOT.left + ((PLOT.right - PLOT.left) * (steps.get(version) ?? 0)) / steps.size;
  const y = (incarnum: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * incarnum) / top;
  function write(text: string, font: string, colour: string, left: number, middle: number): void {
    Object.assign(pen, { font, fillStyle: colour, textBaseline: "middle" });
    pen.fillText(text, left, middle, PICTURE.width - left - 30);
  }

  const sky = pen.createRadialGradient(1300, -200, 0, 1300, -200, 1200);
  sky.addColorStop(0, "#232c5e");
  sky.addColorStop(1, "#080a15");
  pen.fillStyle = sky;
  pen.fillRect(0, 0, PICTURE.width, PICTURE.height);
  write(title, '600 54px "Cinzel Variable", serif', "#ebeefa", 50, 80);
  for (const quarter of [0, 1, 2, 3, 4]) {
    const value = Math.floor((top * quarter) / 4);
    pen.fillStyle = "#2a3258";
    pen.fillRect(PLOT.left, y(value) - 1, PLOT.right - PLOT.left, 2);
    write(String(value), '32px "Alegreya Variable", serif', "#a7b0d2", 50, y(value));
  }

  const ends = chart.map((line) => line.points.at(-1)?.[1] ?? 0);
  const gap = Math.min(LABEL_HEIGHT, (PLOT.bottom - PLOT.top) / chart.length);
  const labels = spread(ends.map(y), gap);
  for (const [index, { name, points: line }] of chart.entries()) {
    const colour = COLOURS[index % COLOURS.length] ?? "";
    const label = labels[index] ?? 0;
    Object.assign(pen, { strokeStyle: colour, lineWidth: 5, lineJoin: "round" });
    pen.setLineDash(DASHES[Math.floor(index / COLOURS.length) % DASHES.length] ?? []);
    pen.beginPath();
    let height = y(line[0]?.[1] ?? 0);
    pen.moveTo(PLOT.left, height);
    for (const [version, incarnum] of line) {
      pen.lineTo(x(version), height);
      height = y(incarnum);
      pen.lineTo(x(version), height);
    }
    pen.lineTo(PLOT.right, height);
    pen.lineTo(PLOT.right + 26, label);
    pen.stroke();
    const short = [...name].length > 20 ? `${[...name].slice(0, 19).join("")}…` : name;
    write(
      `${short} · ${ends[index]}`,
      `700 ${0.72 * gap}px "Alegreya Variable", serif`,
      colour,
      PLOT.right + 36,
      label,
    );
  }
}
