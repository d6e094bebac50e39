// The package as Node loads it. Node 20 has no WebSocket of its own.

import WebSocket from "ws";
import { connect as connectWith } from "./connect.js";

export { Refusal } from "./refusal.js";

export function connect(url, options) {
  return connectWith(url, { WebSocket, ...options });
}
