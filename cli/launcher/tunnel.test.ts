import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { eventually } from "../../test/support/eventually";
import { isRunning, standInTunnel } from "../../test/support/tunnel/stand-in";
import { createTunnel } from "./tunnel";

/** With nothing on the path, and the stand-in's folder as the launcher's. */
function setUp() {
  const standIn = standInTunnel();
  vi.stubEnv("PATH", "");
  for (const level of ["log", "warn"]) vi.spyOn(console, level).mockImplementation(() => {});
  const moved = vi.fn();
  const server = createServer((_, response) => response.end("The table"));
  const tunnel = createTunnel(server, standIn.folder, moved);
  onTestFinished(() => {
    tunnel.close();
    standIn.remove();
    vi.useRealTimers().unstubAllEnvs().restoreAllMocks();
  });
  return { standIn, tunnel, moved };
}

test("cloudflared is run as it was downloaded, once, without our keys, and closing shuts its way in", async () => {
  const { standIn, tunnel, moved } = setUp();
  expect(tunnel.status()).toEqual({ state: "missing", folder: standIn.folder });
  await expect(tunnel.open()).rejects.toThrow(standIn.folder);

  standIn.install({ name: "cloudflared-linux-amd64", mode: 0o644 });
  vi.stubEnv("SUPABASE_SECRET_KEY", "sb_secret_x");
  expect(tunnel.status()).toEqual({ state: "closed" });
  await Promise.all([tunnel.open(), tunnel.open()]);
  await eventually(() => expect(tunnel.status().state).toBe("open"));
  const { pid, origin, target, variables } = standIn.lastRun();
  expect([tunnel.status().origin, moved.mock.calls]).toEqual([origin, [[origin]]]);
  expect(variables).not.toContain("SUPABASE_SECRET_KEY");
  expect(await (await fetch(target)).text()).toBe("The table");

  tunnel.close();
  await expect(fetch(target)).rejects.toThrow();
  await eventually(() => expect(isRunning(pid)).toBe(false));
  expect([tunnel.status(), moved.mock.lastCall]).toEqual([{ state: "closed" }, [undefined]]);
});

test("an address in a complaint is not taken for the tunnel's, and the complaint is passed on", async () => {
  const { standIn, tunnel } = setUp();
  const complaint = 'failed to request quick Tunnel: Post "https://api.table.test/tunnel": no such host';
  standIn.install({ script: `echo '2026-01-01T00:00:00Z INF Requesting' >&2; echo '${complaint}' >&2; exit 1` });
  await tunnel.open();
  await eventually(() =>
    expect(tunnel.status()).toEqual({ state: "closed", failure: expect.stringContaining(complaint) }),
  );
});

test("an earlier warning is not blamed for a stop", async () => {
  const { standIn, tunnel } = setUp();
  standIn.install({ script: "echo 'T WRN ICMP proxy is disabled' >&2; echo 'T INF Starting metrics server' >&2" });
  await tunnel.open();
  const failure = "Cloudflare gave no address. Is this computer online? (cloudflared stopped.)";
  await eventually(() => expect(tunnel.status()).toEqual({ state: "closed", failure }));
});

test("one that never gives an address is given up", async () => {
  const { standIn, tunnel } = setUp();
  standIn.install({ script: "read nothing" });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  await tunnel.open();
  expect(tunnel.status()).toEqual({ state: "opening" });
  vi.advanceTimersByTime(45_000);
  expect(tunnel.status()).toEqual({ state: "closed", failure: expect.stringContaining("no address") });
});
