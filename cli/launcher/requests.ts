import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { isLoopback } from "./addresses";

const LOCAL_HOST = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/i;
const FORWARDING_HEADER = /forwarded|^via$|(real|client|connecting)-ip$/;

const peerOf = ({ socket }: IncomingMessage): string => (socket.remoteAddress ?? "").replace(/^::ffff:/, "");

/** A request from this computer to its own network address comes from that same address. */
export function isFromAnotherDevice(request: IncomingMessage): boolean {
  const { remoteAddress, localAddress } = request.socket;
  return remoteAddress !== undefined && remoteAddress !== localAddress && !isLoopback(peerOf(request));
}

/**
 * Whether a program or a browser on this computer made the request itself. Three others also come from loopback: a proxy,
 * which adds a forwarding header; another site's page, which sends its own Origin; and a site whose name was pointed at
 * this computer, which sends that name as Host.
 */
export function isLocalProgram(request: IncomingMessage): boolean {
  const { host = "", origin: page } = request.headers;
  return (
    isLoopback(peerOf(request)) &&
    LOCAL_HOST.test(host) &&
    (page === undefined || page === `http://${host}`) &&
    !Object.keys(request.headers).some((name) => FORWARDING_HEADER.test(name))
  );
}

/** Anyone can send X-Forwarded-For. Only the hop added by a proxy on this computer is believed. */
export function clientAddress(request: IncomingMessage, behindProxy: boolean): string {
  const peer = peerOf(request);
  if (!behindProxy || !isLoopback(peer)) return peer;
  const hop = String(request.headers["x-forwarded-for"]).split(",").at(-1)?.trim() ?? "";
  return isIP(hop) ? hop : peer;
}

/**
 * Next refuses a server action whose Origin is not the forwarded host, and many proxies pass on neither that nor Host.
 * So the header is set here, but only for a request from the public URL's own pages.
 */
export function vouchForPublicOrigin({ headers }: IncomingMessage, publicUrl: string | undefined): void {
  if (publicUrl && headers.origin === publicUrl) headers["x-forwarded-host"] = new URL(publicUrl).host;
}
