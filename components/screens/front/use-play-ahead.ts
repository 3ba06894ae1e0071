import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { seatPath } from "@/lib/protocol/screens";

/** Fetches the player's page while the form is filled in. There is no seat yet, but any campaign's has the same code. */
export function usePlayAhead(): void {
  const router = useRouter();
  useEffect(() => router.prefetch(seatPath("player", "none"), { kind: "full" }), [router]);
}
