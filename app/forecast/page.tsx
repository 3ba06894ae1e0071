import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SampleForecast } from "@/components/forecast/sample-forecast";
import { PageFrame } from "@/components/front/page-frame";

export const metadata: Metadata = { title: "Forecast" };

export default function ForecastPage(): ReactNode {
  return (
    <PageFrame title="What the rules do to a party" back={{ href: "/", label: "Front page" }}>
      <SampleForecast />
    </PageFrame>
  );
}
