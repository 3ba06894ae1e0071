import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

type Bound = Pick<AddressInfo, "address" | "port">;

const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|bridge|u?tun|tap|wg|zt|ppp|ipsec|awdl|llw)|vethernet|virtual|vmware|vpn|tailscale|zerotier|wireguard|nordlynx|hamachi/i;
const PHYSICAL = /^(en|eth|wl|wi-?fi)/i;
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;

const isWildcard = (address: string): boolean => address === "::" || address === "0.0.0.0";
export const isLoopback = (address: string): boolean => address === "::1" || address.startsWith("127.");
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
