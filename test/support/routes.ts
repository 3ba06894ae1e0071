const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"];

/** Fixed segments before parameters and the catch-all last, as in Next. */
const rank = (path: string): number => (path.includes("...") ? 2 : Number(path.includes("{")));

const modules = Object.entries(import.meta.glob("../../app/api/v1/**/route.ts", { eager: true }))
  .map(([file, handlers]) => {
    const path = file.replace(/^.*\/v1|\/route\.ts$/g, "").replace(/\[(.+?)\]/g, "{$1}");
    const source = path.replace(/\{\.\.\.\w+\}/, ".+").replace(/\{(\w+)\}/g, "(?<$1>[^/]+)");
    return { path, handlers, pattern: new RegExp(`^/api/v1${source}$`) };
  })
  .sort((a, b) => rank(a.path) - rank(b.path));

/** Every handler under app/api/v1 but the catch-all, as "GET /campaigns/{id}". */
export const ROUTES: string[] = modules
  .filter(({ path }) => rank(path) < 2)
  .flatMap(({ path, handlers }) => METHODS.filter((method) => handlers[method]).map((method) => `${method} ${path}`));

/** Calls the route handlers in this process, with no build and no socket. */
export async function fetchInProcess(address: string, init?: RequestInit): Promise<Response> {
  const url = new URL(address, "http://table.test");
  const request = new Request(url, init);
  if (!request.headers.has("host")) request.headers.set("host", url.host);
  const { handlers, pattern } = modules.find((each) => each.pattern.test(url.pathname));
  const params = Promise.resolve({ ...pattern.exec(url.pathname).groups });
  return handlers[request.method === "HEAD" ? "GET" : request.method](request, { params });
}
