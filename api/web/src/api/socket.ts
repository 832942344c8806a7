// The page's one WebSocket. It reconnects by itself and sends again whatever went unanswered.
import { batch, signal } from "@preact/signals";
import type { Ops, Schemas } from "./types";

/** A request that the server refused. */
export class Refusal extends Error {
  readonly code: string;
  readonly ruleCase?: string;

  constructor(problem: { code: string; detail: string; case?: string }) {
    super(problem.detail);
    this.code = problem.code;
    this.ruleCase = problem.case;
  }
}

export type Message = Schemas["Message"];

interface Request<Body> {
  game?: string;
  token?: string;
  body?: Body;
  /** The request would take effect twice if sent twice, so it fails when the link drops. */
  once?: boolean;
}

interface Pending {
  text: string;
  once?: boolean;
  sent: boolean;
  resolve(reply: unknown): void;
  reject(refusal: Refusal): void;
}

const FRAME_REQUESTS = 100;
const LONGEST_PAUSE_MS = 3000;
const RETRY_MS = 1000;
const HEARTBEAT_MS = 15_000;

export const link = signal<"connecting" | "up" | "down">("connecting");

const pending = new Map<number, Pending>();
const pushListeners = new Set<(message: Message) => void>();
const reconnectListeners = new Set<() => void>();
let socket: WebSocket | undefined;
let lastId = 0;
let failures = 0;
let heard = true;

export function call<Op extends keyof Ops>(op: Op, request: Request<Ops[Op]["body"]> = {}): Promise<Ops[Op]["reply"]> {
  const { once, ...fields } = request;
  return new Promise((resolve, reject) => {
    const id = ++lastId;
    pending.set(id, { text: JSON.stringify({ id, op, ...fields }), once, sent: false, resolve: resolve as () => void, reject });
    queueMicrotask(flush);
  });
}

/** Listens for what the server pushes, until the returned function is called. */
export const onPush = (listener: (message: Message) => void) => listen(pushListeners, listener);

/** Subscriptions end with a connection, so their owners renew them here. */
export const onReconnect = (listener: () => void) => listen(reconnectListeners, listener);

function listen<T>(listeners: Set<T>, listener: T) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function flush() {
  if (socket?.readyState !== WebSocket.OPEN) return;
  const unsent = [...pending.values()].filter((request) => !request.sent);
  while (unsent.length > 0) {
    const frame = unsent.splice(0, FRAME_REQUESTS);
    for (const request of frame) request.sent = true;
    socket.send(`[${frame.map((request) => request.text).join()}]`);
  }
}

function receive(message: Message) {
  if (message.op) {
    for (const listener of pushListeners) listener(message);
    return;
  }
  const id = Number(message.id);
  const request = pending.get(id);
  const status = message.status ?? 0;
  if (!request) return;
  if ((status === 429 || status === 503) && !request.once) {
    setTimeout(() => {
      request.sent = false;
      flush();
    }, RETRY_MS);
    return;
  }
  pending.delete(id);
  if (status < 400) request.resolve(message.body);
  else request.reject(new Refusal(message.body as Schemas["Problem"]));
}

function open() {
  heard = true;
  socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/v1/ws`);
  socket.onopen = () => {
    const again = link.value === "down";
    link.value = "up";
    failures = 0;
    if (again) for (const listener of reconnectListeners) listener();
    flush();
  };
  socket.onmessage = (frame) => {
    heard = true;
    batch(() => (JSON.parse(frame.data) as Message[]).forEach(receive));
  };
  socket.onclose = drop;
}

function drop() {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = undefined;
  link.value = "down";
  for (const [id, request] of pending) {
    if (request.once && request.sent) {
      pending.delete(id);
      request.reject(new Refusal({ code: "unavailable", detail: "The connection dropped before the server answered." }));
    }
    request.sent = false;
  }
  setTimeout(open, Math.min(200 * 2 ** failures++, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2));
}

/** Opens the link. A link that dies silently, as when a laptop sleeps, is found by a heartbeat. */
export function connect() {
  open();
  setInterval(() => {
    if (!heard) return drop();
    heard = false;
    if (link.value === "up") call("status", { once: true }).catch(() => {});
  }, HEARTBEAT_MS);
}
