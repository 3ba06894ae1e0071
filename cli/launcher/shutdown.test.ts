import { spawn } from "node:child_process";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { freshDataDir } from "../../test/support/backend";
import { Api, refused } from "../../test/support/client";
import { freshDatabase, hasPostgres } from "../../test/support/postgres";
import { launcherEnv, startServer } from "../../test/support/server";

/** Carries connections to Postgres, and can leave the one that last committed open but silent. */
async function faultyLine(databaseUrl) {
  const url = new URL(databaseUrl);
  const [host, port] = [url.hostname, Number(url.port || 5432)];
  let silenceLast = () => {};
  const line = createServer((near) => {
    const far = connect(port, host);
    near.pipe(far).pipe(near);
    near.on("data", (bytes) => {
      if (bytes.includes("p_entry")) silenceLast = () => near.unpipe(far);
    });
    for (const socket of [near, far]) socket.on("error", () => {}).on("close", () => near.destroy() && far.destroy());
  });
  await once(line.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void line.close());
  url.host = `127.0.0.1:${line.address().port}`;
  return { url: url.href, silenceLast: () => silenceLast() };
}

async function hungTable() {
  const database = await freshDatabase();
  onTestFinished(database.drop);
  const line = await faultyLine(database.url);
  const server = await startServer({ env: { INCARNUM_DATABASE_URL: line.url } });
  onTestFinished(server.stop);
  const dm = await Api.at(server.url).create();
  await dm.play({ type: "newDay" });
  line.silenceLast();
  return { server, dm };
}

describe.skipIf(!hasPostgres)("with a Postgres connection that has gone silent", () => {
  test("the table gets a 503 and plays on, and Ctrl+C stops the server though npm repeats it", async () => {
    const { server, dm } = await hungTable();
    expect(await dm.send({ type: "newDay" })).toMatchObject(refused(503, "database_timeout"));
    expect(await dm.play({ type: "newDay" })).toMatchObject({ version: 2 });
    process.kill(server.pid, "SIGINT");
    process.kill(server.pid, "SIGTERM");
    expect(await server.exited).toBe(0);
  });

  test("a second Ctrl+C does not wait", async () => {
    const { server, dm } = await hungTable();
    const lost = dm.send({ type: "newDay" }).catch(() => {});
    const exited = server.exited.then(() => true);
    do await sleep(600).then(() => process.kill(server.pid, "SIGINT"));
    while (!(await Promise.race([exited, sleep(600)])));
    expect(await server.exited).toBe(1);
    await lost;
  });
});

test.skipIf(process.platform === "win32")("SIGTERM to npm alone backs up and stops the server", async () => {
  const dataDir = await freshDataDir();
  const npm = spawn("npm", ["start"], { env: launcherEnv({ INCARNUM_DATA: dataDir }), detached: true });
  let output = "";
  let ended = false;
  for (const stream of [npm.stdout, npm.stderr])
    stream.on("data", (text) => {
      output += text;
    });
  // The server shares npm's pipes, so they close only when it has ended too.
  npm.on("close", () => {
    ended = true;
  });
  onTestFinished(async () => {
    if (!ended) process.kill(-npm.pid, "SIGKILL");
    await rm(dataDir, { recursive: true, force: true, maxRetries: 5 });
  });
  await vi.waitFor(() => expect(output).toContain("to stop."), { timeout: 110_000 });
  await Api.at(/This computer +(\S+)/.exec(output)[1]).create();

  npm.kill("SIGTERM");
  await vi.waitFor(() => expect(ended).toBe(true), { timeout: 60_000 });
  expect(output).toContain("Backed up.");
});
