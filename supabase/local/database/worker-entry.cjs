// A worker does not inherit its parent's TypeScript loader. The CommonJS one needs no thread of its own, and so
// costs far less memory.
require("tsx/cjs");
require("./worker.ts");
