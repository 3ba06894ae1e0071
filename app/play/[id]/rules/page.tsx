import type { Metadata } from "next";

export const metadata: Metadata = { title: "Rules" };

export { CampaignRules as default } from "@/components/features/rules/campaign-rules";
