// Stands in for `cloudflared tunnel --url …`: it prints what that prints, and proxies https on loopback as Cloudflare would.
import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { request as forward } from "node:http";
import { createServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";

const [folder, ...args] = process.argv.slice(2);
const target = new URL(args[args.indexOf("--url") + 1]);
const log = (words) => console.error(`${new Date().toISOString().slice(0, 19)}Z INF ${words}`);
const VISITOR = "203.0.113.7";

const withEdgeHeaders = (headers) => ({
  ...headers,
  "cf-connecting-ip": VISITOR,
  "x-forwarded-for": [headers["x-forwarded-for"], VISITOR].filter(Boolean).join(","),
  "x-forwarded-proto": "https",
});

const keys = { key: readFileSync(join(folder, "key.pem")), cert: readFileSync(join(folder, "cert.pem")) };
const edge = createServer(keys, (request, response) => {
  const options = { method: request.method, path: request.url, headers: withEdgeHeaders(request.headers) };
  const onward = forward(target, options, (reply) =>
    pipeline(reply, response.writeHead(reply.statusCode, reply.headers), () => {}),
  );
  request.pipe(onward.on("error", () => response.destroy()));
});
edge.on("upgrade", (request, socket) => {
  const onward = connect(Number(target.port), target.hostname);
  const headers = Object.entries(withEdgeHeaders(request.headers)).map(([name, value]) => `${name}: ${value}\r\n`);
  onward.write(`GET ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
  pipeline(socket, onward, socket, () => {});
});

log("Thank you for trying Cloudflare Tunnel. It is subject to the Terms of Use (https://terms.table.test/).");
log("Requesting new quick Tunnel on trycloudflare.com...");
edge.listen(0, "127.0.0.1", () => {
  const origin = `https://quick-${randomBytes(4).toString("hex")}.table.test:${edge.address().port}`;
  writeFileSync(
    join(folder, "run.json"),
    JSON.stringify({ pid: process.pid, origin, target, variables: Object.keys(process.env) }),
  );
  const lines = ["Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):", origin];
  const border = `+${"-".repeat(lines[0].length + 4)}+`;
  for (const line of [border, ...lines.map((each) => `|  ${each.padEnd(lines[0].length)}  |`), border]) log(line);
  log("Registered tunnel connection connIndex=0 protocol=quic");
});
