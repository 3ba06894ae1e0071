import { deferred } from "@/components/ui/deferred";

export const CampaignForecast = deferred(() => import("./campaign-forecast").then((module) => module.CampaignForecast));
