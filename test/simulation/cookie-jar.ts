import { AsyncLocalStorage } from "node:async_hooks";

/** The cookies of the running server action, which Next would supply. */
export const cookieJar = new AsyncLocalStorage<Map<string, { value: string }>>();
