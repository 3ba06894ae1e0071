import type { Metadata } from "next";

export const metadata: Metadata = { title: "Handout" };

export { HandoutPage as default } from "@/components/screens/dm/handout-page";
