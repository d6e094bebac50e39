// A socket that stays connected, and loses no command on the way.

/** @import { Status } from "../types/index.js" */
import { Emitter } from "./emitter.js";
import { Refusal } from "./refusal.js";

const PING_EVERY_MS = 10_000;
const PONG_WITHIN_MS = 5_000;
const MOST_PONG_WAITS = 4;
const OPEN_WITHIN_MS = 8_000;
const CATCH_UP_WITHIN_MS = 1_500;
const FIRST_RETRY_MS = 300;
const SLOWEST_RETRY_MS = 5_000;
const ASK_AGAIN_MS = 1_000;
const RESTARTING = 4503;
const OPEN = 1;
// The server closes a socket that sends more.
const LARGEST_COMMAND_BYTES = 16 * 1024;

/**
 * After these, connecting again unasked would be useless, or would fight another client for the seat.
 * @type {Record<number, Status>}
 */
const FINAL_CLOSES = { 4401: "unauthorized", 4403: "banned", 4409: "replaced" };

/**
 * @typedef {{type: string, requestId?: string, data?: any}} Frame The shape of `data` depends on `type`.
 * @typedef {{WebSocket?: typeof WebSocket, patienceMs?: number}} SocketOptions
 * @typedef {{retried?: string[], prepares?: boolean}} Retrying
 * @typedef {ReturnType<typeof setTimeout>} Timer
 * @typedef {Required<Retrying> & {
 *   text: string, resolve: (answer: Frame) => void, reject: (refusal: Refusal) => void, expiry?: Timer, retry?: Timer
 * }} PendingRequest
 */

export function newRequestId() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

/** @param {Frame} frame */
function encode(frame) {
  const text = JSON.stringify(frame);
  const bytes = new TextEncoder().encode(text).length;
  if (bytes <= LARGEST_COMMAND_BYTES) return text;
  const message = `this command has ${bytes} bytes, and the server takes at most ${LARGEST_COMMAND_BYTES}`;
  throw new Refusal({ code: "too_large", message });
}

/**
 * Emits "open" for each connection, and "frame" for each frame but pongs.
 * @extends {Emitter<{open: [], frame: [Frame], delayed: [Frame], status: [Status]}>}
 */
export class Connection extends Emitter {
  /** @type {Status} */
  status = "idle";
  /**
   * The version of the latest state. If pongs show that the server stays ahead, the socket connects afresh.
   * @type {number | null}
   */
  version = null;

  #options;
  /** @type {WebSocket | null} */
  #socket = null;
  #isHeld = true;
  #failures = 0;
  /** @type {Timer | undefined} */
  #timer;
  /** @type {Map<string, PendingRequest>} */
  #unanswered = new Map();
  #clockOffset = 0;
  /** @type {number | null} */
  #pingedAt = null;
  /** @type {number | null} */
  #awaitedVersion = null;

  /**
   * @param {() => string | URL} address
   * @param {SocketOptions} options A request is given up after `patienceMs`, if that is set.
   */
  constructor(address, { WebSocket = globalThis.WebSocket, patienceMs } = {}) {
    super();
    this.#options = { address, WebSocket, patienceMs };
  }

  get isFinal() {
    return this.status === "closed" || Object.values(FINAL_CLOSES).includes(this.status);
  }

  connect() {
    this.#hangUp();
    if (this.status === "idle" || this.isFinal) this.#report("connecting");
    const { address, WebSocket } = this.#options;
    this.#socket = new WebSocket(String(address()).replace(/^http/, "ws"));
    this.#socket.onopen = () => this.#opened();
    this.#socket.onmessage = ({ data }) => this.#received(JSON.parse(data));
    this.#socket.onclose = ({ code }) => this.#lost(code);
    this.#socket.onerror = () => {}; // a close follows, but Node would throw if the error had no listener
    this.#after(OPEN_WITHIN_MS, () => this.#lost());
  }

  /** Requests wait after each "open" until this is called, so that the room can be entered first. */
  release() {
    this.#isHeld = false;
    for (const requestId of this.#unanswered.keys()) this.#transmit(requestId);
  }

  /**
   * Send once, if connected. For what is worthless when late, such as a position.
   * @param {Frame} frame
   */
  send(frame) {
    const text = encode(frame);
    return !this.#isHeld && this.#write(text);
  }

  /**
   * Send until answered, across reconnections, and resolve to the answering frame. The refusals in `retried`
   * mean "not now". A request that `prepares` a connection does not wait for `release`, and ends with it.
   * @param {Frame} frame
   * @param {Retrying} retrying
   * @returns {Promise<Frame>}
   */
  request(frame, { retried = ["unavailable"], prepares = false } = {}) {
    if (this.isFinal) return Promise.reject(this.#ending());
    const requestId = frame.requestId ?? newRequestId();
    const { patienceMs } = this.#options;
    return new Promise((resolve, reject) => {
      const text = encode({ ...frame, requestId });
      const expiry = patienceMs ? setTimeout(() => this.#giveUp(requestId), patienceMs) : undefined;
      this.#unanswered.set(requestId, { text, resolve, reject, expiry, retried, prepares });
      this.#transmit(requestId);
    });
  }

  /** The server's clock, in Unix milliseconds. A phone's own may be minutes off. */
  now() {
    return Date.now() + this.#clockOffset;
  }

  /** @param {number} serverTime */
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

  /** @param {Frame} frame */
  #received(frame) {
    const { requestId = "" } = frame;
    const request = this.#unanswered.get(requestId);
    if (requestId === "ping" || frame.type === "pong") {
      this.#ponged(frame.data);
    } else if (request?.retried.includes(frame.data?.code)) {
      request.retry = setTimeout(() => this.#transmit(requestId), ASK_AGAIN_MS);
      this.emit("delayed", frame);
    } else {
      this.#take(requestId)?.resolve(frame);
      this.emit("frame", frame);
    }
  }

  /** @param {string} requestId */
  #transmit(requestId) {
    const request = this.#unanswered.get(requestId);
    if (!request || (this.#isHeld && !request.prepares)) return;
    clearTimeout(request.retry);
    if (this.#write(request.text)) this.#pingWithin(CATCH_UP_WITHIN_MS);
  }

  /** @param {string} requestId */
  #take(requestId) {
    const request = this.#unanswered.get(requestId);
    this.#unanswered.delete(requestId);
    clearTimeout(request?.expiry);
    clearTimeout(request?.retry);
    return request;
  }

  /** @param {string} requestId */
  #giveUp(requestId) {
    this.#take(requestId)?.reject(new Refusal({ code: "unreachable", message: "the server did not answer" }));
  }

  #ping() {
    this.#pingedAt = Date.now();
    this.#write(encode({ type: "ping", requestId: "ping", data: {} }));
    // The wait grows with each failure, because reconnecting only adds to the load of a slow server.
    this.#after(PONG_WITHIN_MS * Math.min(1 + this.#failures, MOST_PONG_WAITS), () => this.#lost());
  }

  /** @param {number} delay */
  #pingWithin(delay) {
    if (this.#pingedAt === null) this.#after(delay, () => this.#ping());
  }

  /** @param {{version?: number | null, serverTime?: number}} pong */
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
    this.#awaitedVersion = version && this.version !== null && version > this.version ? version : null;
    this.#pingWithin(this.#awaitedVersion ? CATCH_UP_WITHIN_MS : PING_EVERY_MS);
  }

  #lost(code = 0) {
    if (code in FINAL_CLOSES) {
      this.#end(FINAL_CLOSES[code]);
      return;
    }
    this.#hangUp();
    const delay = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // The jitter keeps a restarted server from meeting all its players in one instant.
    this.#after(delay * (0.5 + Math.random() / 2), () => this.connect());
    this.#report(code === RESTARTING || this.status === "restarting" ? "restarting" : "reconnecting");
  }

  /** @param {Status} status */
  #end(status) {
    this.#hangUp();
    this.#report(status);
    for (const requestId of this.#unanswered.keys()) this.#take(requestId)?.reject(this.#ending());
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

  /** @param {string} text */
  #write(text) {
    const isOpen = this.#socket?.readyState === OPEN;
    if (isOpen) this.#socket?.send(text);
    return isOpen;
  }

  /** @type {(delay: number, action: () => void) => void} */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  /** @param {Status} status */
  #report(status) {
    if (status === this.status) return;
    this.status = status;
    this.emit("status", status);
  }
}
