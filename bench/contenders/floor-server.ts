import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import pg from "pg";
import { Server } from "socket.io";

const pool = new pg.Pool({ connectionString: process.argv[2], max: 10, idleTimeoutMillis: 0 });
await pool.query("create table actions (room text, version integer, body text, primary key (room, version))");

const http = createServer();
new Server(http).on("connection", (socket) => {
  const room = String(socket.handshake.query.room);
  void socket.join(room);
  socket.on("act", async (version: number, body: string) => {
    await pool.query({ name: "act", text: "insert into actions values ($1, $2, $3)", values: [room, version, body] });
    socket.nsp.to(room).emit("change", version, body);
  });
});
await once(http.listen(0, "127.0.0.1"), "listening");
process.send?.((http.address() as AddressInfo).port);
