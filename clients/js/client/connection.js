// A socket that stays connected, and loses no command on the way.

import { Emitter } from "./emitter.js";
import { Refusal } from "./refusal.js";

const PING_EVERY_MS = 10_000;
const PONG_WITHIN_MS = 5_000;
const MOST_PATIENCE = 4;
const OPEN_WITHIN_MS = 8_000;
const CATCH_UP_WITHIN_MS = 1_500;
const FIRST_RETRY_MS = 300;
const SLOWEST_RETRY_MS = 5_000;
const ASK_AGAIN_MS = 1_000;
const RESTARTING = 4503;
const OPEN = 1;

export function newRequestId() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

/** Emits "open" for each connection, "frame" for each frame but pongs, and "status". */
export class Connection extends Emitter {
  /** idle, connecting, open, reconnecting, restarting, closed, or one of `finalCloses`. */
  status = "idle";
  /** After these, connecting again unasked would be useless, or would fight another client for the seat. */
  finalCloses = { 4401: "unauthorized", 4403: "banned", 4409: "replaced" };
  /** The version of the latest state. If a pong shows that it stays behind, the socket connects afresh. */
  version = null;

  #options;
  #socket = null;
  #isHeld = true;
  #failures = 0;
  #timer;
  #unanswered = new Map();
  #clockOffset = 0;
  #pingedAt = null;
  #awaitedVersion = null;

  /** `address()` gives the socket's URL. A request is given up after `patienceMs`, if that is set. */
  constructor(address, { WebSocket = globalThis.WebSocket, patienceMs } = {}) {
    super();
    this.#options = { address, WebSocket, patienceMs };
  }

  get isFinal() {
    return this.status === "closed" || Object.values(this.finalCloses).includes(this.status);
  }

  encode(frame) {
    return frame;
  }

  decode(message) {
    return message;
  }

  connect() {
    this.#hangUp();
    if (this.status === "idle" || this.isFinal) this.#report("connecting");
    const { address, WebSocket } = this.#options;
    this.#socket = Object.assign(new WebSocket(String(address()).replace(/^http/, "ws")), {
      onopen: () => this.#opened(),
      onmessage: ({ data }) => this.#received(this.decode(JSON.parse(data))),
      onclose: ({ code }) => this.#lost(code),
      onerror() {}, // a close follows, and Node throws an error that nobody hears
    });
    this.#after(OPEN_WITHIN_MS, () => this.#lost());
  }

  /** Requests wait after each "open" until this is called, so that the room can be entered first. */
  release(sendFirst) {
    const waiting = [...this.#unanswered.keys()];
    this.#isHeld = false;
    sendFirst?.();
    for (const requestId of waiting) this.#offer(requestId);
  }

  /** Send once, if connected. For what is worthless when late, such as a position. */
  send(frame) {
    return !this.#isHeld && this.#write(frame);
  }

  /**
   * Send until answered, across reconnections, and resolve to the answering frame. The refusals in `retried`
   * mean "not now". A request that `prepares` a connection does not wait for `release`, and ends with it.
   */
  request(frame, { retried = ["unavailable"], prepares = false } = {}) {
    if (this.isFinal) return Promise.reject(this.#ending());
    const requestId = frame.requestId ?? newRequestId();
    const { patienceMs } = this.#options;
    return new Promise((resolve, reject) => {
      const expiry = patienceMs && setTimeout(() => this.#giveUp(requestId), patienceMs);
      const request = { frame: { ...frame, requestId }, resolve, reject, expiry, retried, prepares };
      this.#unanswered.set(requestId, request);
      this.#offer(requestId);
    });
  }

  /** The server's clock, in Unix milliseconds. A phone's own may be minutes off. */
  now() {
    return Date.now() + this.#clockOffset;
  }

  setClock(serverTime) {
    this.#clockOffset = serverTime - Date.now();
  }

  /** Check the connection now, as after a sleep or a change of network. */
  wake() {
    if (this.status === "open") this.#pingWithin(0);
    else if (!this.#socket && !this.isFinal && this.status !== "idle") this.connect();
  }

  close() {
    this.#end("closed");
  }

  #opened() {
    this.#report("open");
    this.emit("open");
    this.#ping();
  }

  #received(frame) {
    const request = this.#unanswered.get(frame.requestId);
    if (frame.requestId === "ping" || frame.type === "pong") {
      this.#ponged(frame.data);
    } else if (request?.retried.includes(frame.data?.code)) {
      request.retry = setTimeout(() => this.#offer(frame.requestId), ASK_AGAIN_MS);
      this.emit("delayed", frame);
    } else {
      this.#take(frame.requestId)?.resolve(frame);
      this.emit("frame", frame);
    }
  }

  #offer(requestId) {
    const request = this.#unanswered.get(requestId);
    if (!request || (this.#isHeld && !request.prepares)) return;
    clearTimeout(request.retry);
    if (this.#write(request.frame)) this.#pingWithin(CATCH_UP_WITHIN_MS);
  }

  #take(requestId) {
    const request = this.#unanswered.get(requestId);
    this.#unanswered.delete(requestId);
    clearTimeout(request?.expiry);
    clearTimeout(request?.retry);
    return request;
  }

  #giveUp(requestId) {
    this.#take(requestId).reject(new Refusal({ code: "unreachable", message: "the server did not answer" }));
  }

  #ping() {
    this.#pingedAt = Date.now();
    this.#write({ type: "ping", requestId: "ping", data: {} });
    // Patience grows with each failure: a slow server is not helped by being asked everything afresh.
    this.#after(PONG_WITHIN_MS * Math.min(1 + this.#failures, MOST_PATIENCE), () => this.#lost());
  }

  #pingWithin(delay) {
    if (this.#pingedAt === null) this.#after(delay, () => this.#ping());
  }

  #ponged({ version, serverTime }) {
    const roundTrip = Date.now() - (this.#pingedAt ?? Date.now());
    if (serverTime) this.setClock(serverTime + roundTrip / 2);
    this.#pingedAt = null;
    this.#failures = 0;
    // A pong may overtake the state that it speaks of, so that state gets until the next pong to arrive.
    if (this.#awaitedVersion !== null && this.version !== null && this.version < this.#awaitedVersion) {
      this.#lost();
      return;
    }
    const isBehind = this.version !== null && version > this.version;
    this.#awaitedVersion = isBehind ? version : null;
    this.#pingWithin(isBehind ? CATCH_UP_WITHIN_MS : PING_EVERY_MS);
  }

  #lost(code) {
    if (code in this.finalCloses) {
      this.#end(this.finalCloses[code]);
      return;
    }
    this.#hangUp();
    const delay = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // The jitter keeps a restarted server from meeting all its players in one instant.
    this.#after(delay * (0.5 + Math.random() / 2), () => this.connect());
    this.#report(code === RESTARTING || this.status === "restarting" ? "restarting" : "reconnecting");
  }

  #end(status) {
    this.#hangUp();
    this.#report(status);
    for (const requestId of this.#unanswered.keys()) this.#take(requestId).reject(this.#ending());
  }

  #ending() {
    return new Refusal({ code: this.status, message: `the connection has ended: ${this.status}` });
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#isHeld = true;
    this.#pingedAt = null;
    this.#awaitedVersion = null;
    for (const [requestId, { prepares }] of this.#unanswered) if (prepares) this.#giveUp(requestId);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #write(frame) {
    const isOpen = this.#socket?.readyState === OPEN;
    if (isOpen) this.#socket.send(JSON.stringify(this.encode(frame)));
    return isOpen;
  }

  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  #report(status) {
    if (status === this.status) return;
    this.status = status;
    this.emit("status", status);
  }
}
