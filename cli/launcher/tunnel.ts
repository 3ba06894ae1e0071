import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod } from "node:fs/promises";
import type { Server } from "node:http";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import type { Tunnel, TunnelStatus } from "../../lib/protocol/host";
import { messageOf, Problem } from "../../supabase/local/problem";
import { addressIn, complaintIn, findCloudflared, saysConnected } from "./cloudflared";

const ADDRESS_PATIENCE_MS = 45_000;
/** How long the address is held back until the tunnel connects. DNS caches a name that is looked up too early as missing. */
const CONNECT_PATIENCE_MS = 8000;
const NO_ADDRESS = "Cloudflare gave no address. Is this computer online?";
const OUR_SETTINGS = /^(INCARNUM|SUPABASE|POSTGRES)_/;

/**
 * A port of the tunnel's own that leads to the server. Closing it cuts off every visitor at once, and a cloudflared that
 * outlives a killed server cannot lead to the next one.
 */
async function openPortTo(server: Server): Promise<{ url: string; close(): void }> {
  const sockets = new Set<Socket>();
  const port = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    sockets.add(socket.once("close", () => sockets.delete(socket)));
    server.emit("connection", socket);
  });
  await once(port.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(port.address() as AddressInfo).port}`,
    close() {
      port.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** Runs one of Cloudflare's quick tunnels when asked, and never otherwise. `moved` is told each change of its address. */
export function createTunnel(server: Server, folder: string, moved: (origin: string | undefined) => void): Tunnel {
  const find = (): string | undefined => findCloudflared(folder, process.env.PATH ?? "");
  let status: TunnelStatus = { state: "closed" };
  let running: AbortController | undefined;

  function end(run: AbortController | undefined, failure?: string): void {
    if (run !== running) return;
    running = undefined;
    run?.abort();
    status = { state: "closed", failure };
    moved(undefined);
    if (failure) console.warn(`The tunnel has closed. ${failure}`);
  }

  async function start(program: string, run: AbortController): Promise<void> {
    // A browser saves a program without the right to run it.
    if (dirname(program) === folder.replace(/[\\/]$/, "")) await chmod(program, 0o755).catch(() => {});
    const port = await openPortTo(server);
    if (run.signal.aborted) return port.close();
    run.signal.addEventListener("abort", port.close);

    const env = { ...process.env };
    for (const name of Object.keys(env)) if (OUR_SETTINGS.test(name)) delete env[name];
    const child = spawn(program, ["tunnel", "--url", port.url, "--no-autoupdate"], { env, windowsHide: true });
    let timer = setTimeout(() => end(run, NO_ADDRESS), ADDRESS_PATIENCE_MS);
    // On SIGTERM, it would wait 30 seconds for its connections to finish.
    const kill = (): boolean => child.kill("SIGKILL");
    process.once("exit", kill);
    run.signal.addEventListener("abort", () => {
      clearTimeout(timer);
      process.off("exit", kill);
      kill();
    });

    let origin: string | undefined;
    let complaint: string | undefined;
    function publish(): void {
      if (!origin || run !== running || status.state === "open") return;
      status = { state: "open", origin };
      moved(origin);
      console.log(`Open to the internet at ${origin}`);
    }
    function read(line: string): void {
      // It warns of harmless things as it starts, so only its last line can say why it stopped.
      if (line.trim()) complaint = complaintIn(line);
      if (saysConnected(line)) publish();
      if (origin || !addressIn(line)) return;
      origin = addressIn(line);
      clearTimeout(timer);
      timer = setTimeout(publish, CONNECT_PATIENCE_MS);
    }
    for (const input of [child.stdout, child.stderr]) createInterface({ input }).on("line", read);
    child.once("error", (error) => end(run, `cloudflared could not be run: ${messageOf(error)}`));
    child.once("close", () => {
      const stopped = complaint ? `cloudflared stopped, saying: ${complaint}` : "cloudflared stopped.";
      end(run, origin ? stopped : `${NO_ADDRESS} (${stopped})`);
    });
  }

  return {
    status: () => (running || find() ? status : { state: "missing", folder }),
    async open() {
      if (running) return;
      const program = find();
      if (!program) throw new Problem(`cloudflared is not on this computer. Put it in ${folder}.`);
      const run = new AbortController();
      [running, status] = [run, { state: "opening" }];
      await start(program, run).catch((error: unknown) =>
        end(run, `cloudflared could not be run: ${messageOf(error)}`),
      );
    },
    close: () => end(running),
  };
}
