import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { freshDatabase } from "@/test/support/postgres";

export interface PeerProcess {
  url: string;
  child: ChildProcess;
  stop(): Promise<void>;
}

/** Runs a peer's server in a process and a database of its own. Its first message is its port. */
export async function startPeer(script: URL): Promise<PeerProcess> {
  const database = await freshDatabase();
  const child = fork(script, [database.url]);
  const exited = once(child, "exit");
  process.once("exit", () => child.kill());
  const [port] = await Promise.race([once(child, "message"), exited]);
  if (child.exitCode !== null) throw new Error(`${script.pathname} did not start.`);
  return {
    url: `http://127.0.0.1:${port}`,
    child,
    async stop() {
      child.kill();
      await exited;
      await database.drop();
    },
  };
}
