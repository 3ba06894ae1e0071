import type { ReactNode } from "react";
import { FrontPage } from "@/components/front/front-page";
import { seatsOfThisBrowser } from "@/lib/server/reads/pages";

export default async function Home(): Promise<ReactNode> {
  return <FrontPage seats={await seatsOfThisBrowser()} />;
}
