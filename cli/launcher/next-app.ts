import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { join } from "node:path";
import type { Duplex } from "node:stream";
import { setFlagsFromString } from "node:v8";
import nextEnv from "@next/env";
import { INSTALLED, PACKAGE_ROOT } from "../../supabase/local/package-root";
import { toGzipped } from "./gzipped";

export interface NextApp {
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** Carries hot reload in development. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean;
}

export async function startNext(dev: boolean, port: number): Promise<NextApp> {
  // React picks its build as it loads, so these come before the import.
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
  // tsx turns these on, and Node would then keep a parsed map of every file that Next loads.
  if (!dev) process.setSourceMapsEnabled(false);
  // With memory to spare, V8 lets the heap reach four times its live size before collecting.
  if (!dev) setFlagsFromString("--heap-growing-percent=30");
  // Tailwind looks for class names under the working directory.
  process.chdir(PACKAGE_ROOT);
  if (INSTALLED) process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = configOfBuild();
  // Next goes back to the environment that it first saw whenever it reads the env files again.
  nextEnv.updateInitialEnv(process.env);
  const { default: next } = await import("next");

  // Next takes every upgrade on the server that it is given, the relay's too, so it gets one that never listens.
  const decoy = createServer();
  const app = next({ dev, dir: PACKAGE_ROOT, port, httpServer: decoy });
  await app.prepare();
  const handle = app.getRequestHandler();
  const preferGzipped = dev ? undefined : toGzipped(PACKAGE_ROOT);
  return {
    handle(request, response) {
      if (request.headers["next-action"] && !request.url?.startsWith("/join/")) {
        // An action's reply is about a kilobyte. Gzip would cost more time than it saves, and so would a write of its
        // own for the headers. A join's reply holds a whole page, so it is still compressed.
        delete request.headers["accept-encoding"];
        response.flushHeaders = (): void => {};
      }
      request.url = withValidEscapes(request.url ?? "/");
      preferGzipped?.(request, response);
      return handle(request, response);
    },
    upgrade: (request, socket, head) => dev && decoy.emit("upgrade", request, socket, head),
  };
}

/** An installed copy has only Next's server, which cannot read next.config.js. Next's standalone output does the same. */
function configOfBuild(): string {
  const { config } = JSON.parse(readFileSync(join(PACKAGE_ROOT, ".next", "required-server-files.json"), "utf8"));
  // `env` is already written into the build, and is longer than Windows lets a variable be.
  return JSON.stringify({ ...config, env: {} });
}

/** Next answers a broken escape in a path with a bare 500. Taken literally, it is refused as any wrong code is. */
function withValidEscapes(url: string): string {
  const [path = ""] = url.split("?", 1);
  try {
    decodeURIComponent(path);
    return url;
  } catch {
    return path.replaceAll("%", "%25") + url.slice(path.length);
  }
}
