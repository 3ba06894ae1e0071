import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { useSeatPath } from "@/components/live/campaign";

/** To one of this seat's pages, such as "/rules", or with no `to` back to its table. The connection stays open. */
export function SeatLink({
  to = "",
  ...props
}: Omit<ComponentProps<typeof Link>, "href"> & { to?: string }): ReactNode {
  return <Link href={useSeatPath() + to} prefetch={false} {...props} />;
}
