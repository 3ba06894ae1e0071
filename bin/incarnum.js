#!/usr/bin/env node
import { existsSync } from "node:fs";

// A checkout runs its sources. The npm package has none, only what scripts/package made of them.
if (existsSync(new URL("../cli/main.ts", import.meta.url))) {
  const { register } = await import("tsx/esm/api");
  register({ tsconfig: false });
  await import("../cli/main.ts");
} else {
  await import("../dist/app/cli/main.js");
}
