import type { Metadata } from "next";

export const metadata: Metadata = { title: "Chronicle" };

export { ChronicleScreen as default } from "@/components/features/chronicle/screen";
