import type { Failure } from "@/lib/protocol/wire";

/** In a file of its own, so that the join page can show it without loading the transport. */
export const UNANSWERED: Failure = {
  code: "unanswered",
  message: "The server did not answer. Check the Wi-Fi and try again.",
};
