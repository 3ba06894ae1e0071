import type { IncomingMessage } from "node:http";
import { type AddressInfo, isIP, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

type Bound = Pick<AddressInfo, "address" | "port">;

const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|bridge|u?tun|tap|wg|zt|ppp|ipsec|awdl|llw)|vethernet|virtual|vmware|vpn|tailscale|zerotier|wireguard|nordlynx|hamachi/i;
const PHYSICAL = /^(en|eth|wl|wi-?fi)/i;
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;
const LOCAL_HOST = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/i;
const FORWARDING_HEADER = /forwarded|^via$|(real|client|connecting)-ip$/;

const isWildcard = (address: string): boolean => address === "::" || address === "0.0.0.0";
const isLoopback = (address: string): boolean => address === "::1" || address.startsWith("127.");
const peerOf = ({ socket }: IncomingMessage): string => (socket.remoteAddress ?? "").replace(/^::ffff:/, "");
const origin = (address: string, port: number): string =>
  new URL(`http://${isIPv6(address) ? `[${address}]` : address}:${port}`).origin;

/** Where this computer reaches the server. */
export function localOrigin({ address, port }: Bound): string {
  return origin(isWildcard(address) ? "localhost" : address, port);
}

/** Where a phone on the same network is likeliest to reach it. */
export function lanOrigin(
  { address, port }: Bound,
  interfaces: ReturnType<typeof networkInterfaces> = networkInterfaces(),
): string | null {
  if (isLoopback(address)) return null;
  if (!isWildcard(address)) return origin(address, port);
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter((found) => found.family === "IPv4" && !found.internal && !found.address.startsWith("169.254."))
      .map((found) => ({ address: found.address, merit: merit(name, found.address) })),
  );
  const [best] = candidates.sort((a, b) => b.merit - a.merit);
  return best ? origin(best.address, port) : null;
}

function merit(name: string, address: string): number {
  // Windows calls VirtualBox's host-only adapter "Ethernet 2", so only its usual subnet gives it away.
  if (VIRTUAL.test(name) || address.startsWith("192.168.56.")) return 0;
  return 1 + (PRIVATE.test(address) ? 2 : 0) + (PHYSICAL.test(name) ? 1 : 0);
}

/** A request from this computer to its own network address comes from that same address. */
export function isFromAnotherDevice({ socket }: IncomingMessage): boolean {
  return (
    socket.remoteAddress !== socket.localAddress && !isLoopback((socket.remoteAddress ?? "::1").replace(/^::ffff:/, ""))
  );
}

/**
 * A program or a browser on this computer, asking for itself. A proxy adds a forwarding header, another site's page
 * sends its own Origin, and a site whose name was pointed at this computer sends that name as Host.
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
 * Only the public URL's own pages are vouched for.
 */
export function vouchForPublicOrigin({ headers }: IncomingMessage, publicUrl: string | undefined): void {
  if (publicUrl && headers.origin === publicUrl) headers["x-forwarded-host"] = new URL(publicUrl).host;
}
