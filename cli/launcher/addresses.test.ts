import { expect, test } from "vitest";
import { lanOrigin } from "./addresses";

const interfaces = (named) =>
  Object.fromEntries(
    Object.entries(named).map(([name, address]) => [name, [{ address, family: "IPv4", internal: name === "lo" }]]),
  );

test.each([
  [{ lo: "127.0.0.1", docker0: "172.17.0.1", tun0: "10.8.0.2", wlp3s0: "192.168.1.7" }, "192.168.1.7"],
  [{ utun4: "100.64.0.9", bridge100: "192.168.64.1", en5: "169.254.3.3", en0: "10.0.0.7" }, "10.0.0.7"],
  [{ "vEthernet (WSL)": "172.20.0.1", "Ethernet 2": "192.168.56.1", "Wi-Fi": "192.168.0.7" }, "192.168.0.7"],
  [{ tailscale0: "100.64.0.9" }, "100.64.0.9"],
  [{ lo: "127.0.0.1" }, null],
])("phones are sent to the real network among %j", (named, address) => {
  expect(lanOrigin({ address: "::", port: 3000 }, interfaces(named))).toBe(address && `http://${address}:3000`);
});

test.each([
  ["127.0.0.1", null],
  ["::1", null],
  ["10.0.0.9", "http://10.0.0.9:3000"],
  ["fd00::9", "http://[fd00::9]:3000"],
])("a server bound to %s offers %s", (address, origin) => {
  expect(lanOrigin({ address, port: 3000 }, interfaces({ en0: "10.0.0.7" }))).toBe(origin);
});
