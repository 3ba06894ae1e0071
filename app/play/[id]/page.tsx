import type { Metadata } from "next";

export const metadata: Metadata = { title: "Your soul" };

export { PlayerScreen as default } from "@/components/screens/player/screen";
