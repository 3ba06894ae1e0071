import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SampleForecast } from "@/components/features/forecast/sample-forecast";
import { PageFrame } from "@/components/ui/page-frame";

export const metadata: Metadata = { title: "Forecast" };

export default function ForecastPage(): ReactNode {
  return (
    <PageFrame title="What the rules do to a party" back={{ href: "/", label: "Front page" }}>
      <SampleForecast />
    </PageFrame>
  );
}
