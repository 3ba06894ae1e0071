/**
 * For a Node that opens the embedded database in a test. V8 would spend seconds optimising Postgres's WebAssembly,
 * and no test lasts long enough to win them back. Node takes these only as arguments, and not in NODE_OPTIONS.
 */
export const QUICK_START = ["--liftoff-only", "--wasm-lazy-validation"];
