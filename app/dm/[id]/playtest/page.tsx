import type { Metadata } from "next";

export const metadata: Metadata = { title: "As we played" };

export { PlaytestScreen as default } from "@/components/features/forecast/playtest-screen";
