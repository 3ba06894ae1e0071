import { register } from "tsx/esm/api";

// A worker thread does not inherit its parent's TypeScript loader.
register({ tsconfig: false });
await import("./worker.ts");
