import type { Metadata } from "next";

export const metadata: Metadata = { title: "Control panel" };

export { DmScreen as default } from "@/components/screens/dm/screen";
