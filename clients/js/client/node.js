// The package as Node loads it. Node 20 has no WebSocket of its own.

import WebSocket from "ws";
import { connect as connectWith } from "./connect.js";

export { Refusal } from "./refusal.js";

/** @type {typeof import("../types/index.js").connect} */
export function connect(url, options) {
  return connectWith(url, { WebSocket: /** @type {never} */ (WebSocket), ...options });
}
