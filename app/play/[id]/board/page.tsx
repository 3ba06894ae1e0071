import type { Metadata } from "next";

export const metadata: Metadata = { title: "Party board" };

export { WatchedBoard as default } from "@/components/screens/board/watched";
