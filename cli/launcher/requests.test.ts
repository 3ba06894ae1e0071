import { expect, test } from "vitest";
import { clientAddress, isFromAnotherDevice, isLocalProgram } from "./requests";

test.each([
  ["::ffff:10.0.0.7", "192.0.2.1", true, "10.0.0.7"],
  ["127.0.0.1", "192.0.2.1", false, "127.0.0.1"],
  ["::ffff:127.0.0.1", "192.0.2.1, 192.0.2.2", true, "192.0.2.2"],
  ["::1", "nonsense", true, "::1"],
  ["::1", undefined, true, "::1"],
])("peer %s forwarding for %s (proxy: %s) is %s", (remoteAddress, forwarded, behindProxy, expected) => {
  const request = { socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } };
  expect(clientAddress(request, behindProxy)).toBe(expected);
});

test.each([
  ["127.0.0.1", { host: "127.0.0.1:3000" }, true],
  ["::ffff:127.0.0.1", { host: "localhost:3000", origin: "http://localhost:3000" }, true],
  ["::1", { host: "[::1]:3000" }, true],
  ["10.0.0.8", { host: "localhost:3000" }, false],
  [undefined, { host: "localhost:3000" }, false],
  ["::1", {}, false],
  ["::1", { host: "table.example:3000", origin: "http://table.example:3000" }, false],
  ["::1", { host: "127.0.0.1.table.example" }, false],
  ["::1", { host: "localhost:3000", origin: "http://localhost:3001" }, false],
  ["::1", { host: "localhost:3000", origin: "null" }, false],
  ...["forwarded", "via", "x-forwarded-for", "x-forwarded-proto", "x-real-ip", "cf-connecting-ip"].map((name) => [
    "::1",
    { host: "localhost:3000", [name]: "" },
    false,
  ]),
])("peer %s with %j is a local program: %s", (remoteAddress, headers, expected) => {
  expect(isLocalProgram({ socket: { remoteAddress }, headers })).toBe(expected);
});

test.each([
  ["::ffff:10.0.0.8", "::ffff:10.0.0.7", true],
  ["::ffff:10.0.0.7", "::ffff:10.0.0.7", false],
  ["::ffff:127.0.0.2", "::ffff:127.0.0.1", false],
  [undefined, "10.0.0.7", false],
])("peer %s of %s is another device: %s", (remoteAddress, localAddress, expected) => {
  expect(isFromAnotherDevice({ socket: { remoteAddress, localAddress } })).toBe(expected);
});
