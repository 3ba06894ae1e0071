import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { type RawData, type WebSocket, WebSocketServer } from "ws";
import { keyMatcher } from "../keys";
import {
  type Frame,
  type Join,
  makeBroadcast,
  makeReady,
  makeReply,
  PROTOCOL_VERSION,
  parseFrame,
  parseJoin,
  TOPIC_PREFIX,
} from "./frames";
import type { Broadcast } from "./notifications";

const RELAY_PATH = "/realtime/v1/websocket";

export const RELAY_LIMITS = {
  sockets: 5000,
  joinsPerSocket: 16,
  frameBytes: 8 * 1024,
  framesPerSweep: 200,
  /** Unsent bytes at which a listener is cut off. It catches up from the app when it reconnects. */
  backlogBytes: 1024 * 1024,
  sweepMs: 30_000,
};

export interface RelayOptions {
  publishableKey: string;
  mayListen(topic: string): Promise<boolean>;
  limits?: Partial<typeof RELAY_LIMITS>;
}

/** Speaks enough of Supabase Realtime for its own client to listen. Nothing a client sends reaches another. */
export interface Relay {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  broadcast(broadcast: Broadcast): void;
  /** For when messages may have been lost. Each screen joins again, and checks what it missed. */
  dropSockets(): void;
  close(): void;
}

interface Peer {
  socket: WebSocket;
  joins: Map<string, Join & { joinRef: string | null }>;
  frames: number;
  answered: boolean;
}

const audienceKey = (topic: string, isPrivate: boolean): string => `${isPrivate ? "private" : "public"} ${topic}`;

export function createRelay({ publishableKey, mayListen, limits: overrides }: RelayOptions): Relay {
  const limits = { ...RELAY_LIMITS, ...overrides };
  const isPublishableKey = keyMatcher(publishableKey);
  const server = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: limits.frameBytes });
  const peers = new Set<Peer>();
  const audiences = new Map<string, Set<Peer>>();

  function send({ socket }: Peer, frame: string | Buffer): void {
    if (socket.bufferedAmount > limits.backlogBytes) socket.terminate();
    else socket.send(frame, { binary: false });
  }

  function leave(peer: Peer, topic: string): void {
    const joined = peer.joins.get(topic);
    if (!joined) return;
    peer.joins.delete(topic);
    const key = audienceKey(topic, joined.isPrivate);
    const audience = audiences.get(key);
    audience?.delete(peer);
    if (audience?.size === 0) audiences.delete(key);
  }

  async function join(peer: Peer, frame: Frame): Promise<void> {
    const { topic, joinRef } = frame;
    const refuse = (reason: string): void => send(peer, makeReply(frame, "error", { reason }));
    const wanted = parseJoin(frame.payload);
    if (!wanted || !topic.startsWith(TOPIC_PREFIX)) return refuse("The join is malformed.");
    leave(peer, topic);
    if (peer.joins.size >= limits.joinsPerSocket) {
      return refuse(`A socket may join at most ${limits.joinsPerSocket} channels.`);
    }
    if (wanted.isPrivate) {
      const allowed = await mayListen(topic.slice(TOPIC_PREFIX.length)).catch(() => null);
      if (!allowed) return refuse(allowed === null ? "The database is not answering." : "Unauthorized");
      if (!peers.has(peer)) return;
    }
    peer.joins.set(topic, { ...wanted, joinRef });
    const key = audienceKey(topic, wanted.isPrivate);
    audiences.set(key, (audiences.get(key) ?? new Set<Peer>()).add(peer));
    send(peer, makeReply(frame, "ok", { postgres_changes: [] }));
    if (wanted.wantsReady) send(peer, makeReady(joinRef, topic));
  }

  async function obey(peer: Peer, frame: Frame): Promise<void> {
    if (!peers.has(peer)) return;
    switch (frame.event) {
      case "phx_join":
        return join(peer, frame);
      case "phx_leave":
        if (peer.joins.get(frame.topic)?.joinRef === frame.joinRef) leave(peer, frame.topic);
        return send(peer, makeReply(frame, "ok"));
      case "heartbeat":
      case "access_token":
        return send(peer, makeReply(frame, "ok"));
      default:
        return send(peer, makeReply(frame, "error", { reason: "Clients may only listen." }));
    }
  }

  function admit(socket: WebSocket): void {
    const peer: Peer = { socket, joins: new Map(), frames: 0, answered: true };
    peers.add(peer);
    // A join waits for the database, and the leave behind it must not overtake it.
    let turn: Promise<void> = Promise.resolve();
    socket.on("message", (data: RawData, isBinary: boolean) => {
      if (++peer.frames > limits.framesPerSweep) return socket.close(1008, "Too many frames.");
      // The client uses binary frames for broadcasts and nothing else.
      if (isBinary) return socket.close(1003, "Clients may only listen.");
      const frame = parseFrame(data.toString());
      if (!frame) return socket.close(1007, "The frame is malformed.");
      turn = turn.then(() => obey(peer, frame));
    });
    socket.on("ping", () => {
      if (++peer.frames > limits.framesPerSweep) socket.terminate();
    });
    socket.on("pong", () => {
      peer.answered = true;
    });
    // ws closes the socket itself after an error.
    socket.on("error", () => {});
    socket.on("close", () => {
      peers.delete(peer);
      for (const topic of peer.joins.keys()) leave(peer, topic);
    });
  }

  // Browsers answer pings even in a background tab, where the client's own heartbeat is throttled.
  const sweep = setInterval(() => {
    for (const peer of peers) {
      if (peer.answered) peer.socket.ping();
      else peer.socket.terminate();
      peer.answered = false;
      peer.frames = 0;
    }
  }, limits.sweepMs).unref();

  function dropSockets(): void {
    for (const { socket } of peers) socket.terminate();
  }

  return {
    upgrade(request, socket, head) {
      const query = new URLSearchParams(request.url?.split("?")[1]);
      if (!isPublishableKey(query.get("apikey"))) refuseUpgrade(socket, 401, "The key is wrong.");
      else if (query.get("vsn") !== PROTOCOL_VERSION) refuseUpgrade(socket, 400, `Use vsn=${PROTOCOL_VERSION}.`);
      else if (peers.size >= limits.sockets) refuseUpgrade(socket, 503, `The limit is ${limits.sockets} sockets.`);
      else server.handleUpgrade(request, socket, head, admit);
    },
    broadcast(broadcast) {
      const audience = audiences.get(audienceKey(TOPIC_PREFIX + broadcast.topic, broadcast.isPrivate));
      if (!audience) return;
      const frame = makeBroadcast(broadcast);
      for (const peer of audience) send(peer, frame);
    },
    dropSockets,
    close() {
      clearInterval(sweep);
      dropSockets();
    },
  };
}

export function isRelayRequest(request: IncomingMessage): boolean {
  return request.url?.split("?")[0] === RELAY_PATH;
}

export function refuseUpgrade(socket: Duplex, status: number, reason: string): void {
  socket.on("error", () => {});
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n${reason}`, () =>
    socket.destroy(),
  );
}
