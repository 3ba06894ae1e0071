import type { Metadata } from "next";

export const metadata: Metadata = { title: "Always on" };

export { HostingGuide as default } from "@/components/screens/dm/online/hosting-guide";
