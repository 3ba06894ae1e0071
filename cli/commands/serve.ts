import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import open from "open";
import type { Project } from "../../lib/server/project";
import { type Backend, openBackend } from "../../supabase/local/backend";
import { dataFolder } from "../../supabase/local/database/folder";
import { COMMAND, INSTALLED, LAUNCHER_DIR } from "../../supabase/local/package-root";
import { codeOf, messageOf, Problem } from "../../supabase/local/problem";
import { isRelayRequest, refuseUpgrade } from "../../supabase/local/relay/relay";
import { handToApp } from "../host";
import { lanOrigin, localOrigin } from "../launcher/addresses";
import { banner } from "../launcher/banner";
import { holdFreshBuild } from "../launcher/build";
import { thisComputer } from "../launcher/computer";
import { type NextApp, startNext } from "../launcher/next-app";
import { ownerAddress, ownerKeys } from "../launcher/owner";
import { clientAddress, isFromAnotherDevice, isLocalProgram, vouchForPublicOrigin } from "../launcher/requests";
import { backUpAndClose, onStopSignal } from "../launcher/shutdown";
import { createTunnel } from "../launcher/tunnel";
import type { Settings } from "../settings";

/** Never dialled: supabase-js wants a URL, and is given the gateway as its `fetch`. */
const IN_PROCESS_URL = "http://127.0.0.1:54321";
const WARM_UP_PATHS: string[] = ["/api/v1/health", "/"];

export async function serve(
  settings: Settings,
  { dev, openBrowser }: { dev: boolean; openBrowser: boolean },
): Promise<void> {
  const { source } = settings;
  let { publicUrl } = settings;
  let backend: Backend | undefined;
  let app: NextApp | undefined;
  let lastLanVisit: number | null = null;

  const server = createServer((request, response) => {
    // A connection that is kept alive can still ask after the server has closed.
    if (!server.listening) return void response.destroy();
    if (isFromAnotherDevice(request)) lastLanVisit = Date.now();
    if (!app) return void response.writeHead(503, { "retry-after": "2", refresh: "2" }).end("Incarnum is starting.");
    // Judged first: the next lines add forwarding headers of our own, and so does Next.
    request.headers["x-incarnum-local"] = String(isLocalProgram(request));
    request.headers["x-real-ip"] = clientAddress(request, publicUrl !== undefined);
    vouchForPublicOrigin(request, publicUrl);
    app.handle(request, response).catch(() => response.destroy());
  });
  // Longer than a proxy keeps an idle connection, or it would reuse one just as we close it.
  server.keepAliveTimeout = 95_000;
  server.on("upgrade", (request, socket, head) => {
    if (!app) refuseUpgrade(socket, 503, "Incarnum is starting.");
    else if (backend && isRelayRequest(request)) backend.relay.upgrade(request, socket, head);
    else if (!app.upgrade(request, socket, head)) refuseUpgrade(socket, 404, "There is no socket here.");
  });

  // The port comes first, so that a busy one is found before anything is written.
  const bound = await listen(server, settings);
  const local = localOrigin(bound);
  function setPublicUrl(tunnelOrigin?: string): void {
    publicUrl = tunnelOrigin ?? settings.publicUrl;
    process.env.INCARNUM_PUBLIC_URL = publicUrl ?? "";
  }
  const tunnel = createTunnel(server, LAUNCHER_DIR, setPublicUrl);
  onStopSignal(async () => {
    tunnel.close();
    server.close();
    if (backend) await backUpAndClose(backend);
  });

  let project: Project;
  if (source.kind === "supabase") {
    project = source;
  } else {
    backend = await openBackend(source);
    project = { url: IN_PROCESS_URL, publishableKey: backend.publishableKey, secretKey: backend.secretKey };
    // Tells `incarnum recover` where to ask. A full disk must not stop a start, since reading still works.
    if (source.kind === "embedded") await writeFile(dataFolder(source.dataDir).address, local).catch(() => {});
    await backend.backups?.check();
  }
  if (!dev) await holdFreshBuild();

  setPublicUrl();
  const owner = await ownerKeys(project.secretKey, source);
  handToApp(project, {
    ...owner,
    fetch: backend?.fetch,
    relay: backend !== undefined,
    lanOrigin: () => lanOrigin(bound),
    lastLanVisit: () => lastLanVisit,
    backupWarning: backend?.backups?.warning,
    recoverCommand: INSTALLED ? undefined : `${COMMAND} recover`,
    computer: thisComputer({ source, project, backend, localOrigin: local, tunnel }),
  });
  app = await startNext(dev, bound.port);

  // The first request to a route loads its code, and the first player should not be the one to wait for that.
  for (const path of WARM_UP_PATHS)
    await fetch(local + path)
      .then((response) => response.arrayBuffer())
      .catch(() => {});
  // Ctrl+C came during the start.
  if (!server.listening) return;
  console.log(banner(settings, local, lanOrigin(bound), owner));
  // The banner has the address, so a computer with no browser loses nothing.
  if (openBrowser) await open(ownerAddress(local, owner)).catch(() => {});
}

async function listen(server: Server, { port, host }: Settings): Promise<AddressInfo> {
  try {
    await once(server.listen({ port, host, backlog: 2048 }), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    switch (codeOf(error)) {
      case "EADDRINUSE":
        throw new Problem(`Port ${port} is in use. Stop the program that has it, or choose another with --port.`);
      case "EACCES":
        throw new Problem(`This user may not listen on port ${port}. Choose one above 1023 with --port.`);
      default:
        throw new Problem(`Cannot listen on ${host ?? "this computer"} (--host or HOST): ${messageOf(error)}`);
    }
  }
}
