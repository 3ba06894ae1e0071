import { ImageDown } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "@/components/ui/button";
import type { Recap } from "@/lib/chronicle/recap";
import { drawPartyChart, PICTURE } from "./party-chart";

/** The recap's chart, shown as it will be saved. */
export function RecapPicture({ recap }: { recap: Recap }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // A canvas does not draw itself again when a font arrives.
    const fonts = ['600 1em "Cinzel Variable"', '1em "Alegreya Variable"'].map((font) => document.fonts.load(font));
    void Promise.allSettled(fonts).then(() => {
      const pen = canvas.current?.getContext("2d");
      if (pen) drawPartyChart(pen, recap);
    });
  }, [recap]);

  function save(): void {
    const href = canvas.current?.toDataURL("image/png");
    Object.assign(document.createElement("a"), { href, download: `${recap.title.replace(":", ",")}.png` }).click();
  }

  const label = recap.chart.map(({ name, points }) => `${name}, ${points[0]?.[1]} to ${points.at(-1)?.[1]}`).join("; ");
  return (
    <>
      <canvas
        ref={canvas}
        {...PICTURE}
        role="img"
        aria-label={`Chart: ${label}`}
        className="w-full rounded-lg border"
      />
      <Button onClick={save}>
        <ImageDown aria-hidden /> Save the chart as a picture
      </Button>
    </>
  );
}
