// Run as a process of its own: initdb needs several hundred megabytes, which a thread would not wholly give back.
import { writeSync } from "node:fs";
import { openEngine } from "./engine";

const engine = await openEngine(process.argv[2] as string, {
  notified() {},
  crashed(reason) {
    writeSync(2, reason);
    process.exit(1);
  },
});
await engine.close();
