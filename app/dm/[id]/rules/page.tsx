import type { Metadata } from "next";

export const metadata: Metadata = { title: "Rules" };

export { CampaignRules as default } from "@/components/rules/campaign-rules";
