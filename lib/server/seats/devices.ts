import "server-only";
import { userAgent } from "next/server";
import { addressOf } from "@/lib/server/http/origins";

/** Where a request for a seat comes from. */
export interface Knock {
  address: string;
  /** Such as "iPhone, Safari". It helps the DM tell two devices apart, and proves nothing. */
  device?: string;
  /** Makes a repeat harmless. */
  key?: string | null;
}

export function knockOf(headers: Headers, key?: string | null): Knock {
  const { device, os, browser } = userAgent({ headers });
  const machine = device.vendor === "Apple" && device.type ? device.model : os.name;
  const label = [machine, browser.name?.replace(/^Mobile /, "")].filter(Boolean).join(", ");
  return { address: addressOf(headers), key, ...(/^[\w ,.-]{1,60}$/.test(label) && { device: label.trim() }) };
}
