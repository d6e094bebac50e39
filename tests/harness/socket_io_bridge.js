// Runs real socket.io-client sockets for the Python tests: orders come in, and events go out, as lines of JSON.

import { createInterface } from "node:readline";
import { io } from "socket.io-client";

const sockets = new Map();

const reporter = (id) => (event, data) => process.stdout.write(`${JSON.stringify({ id, event, data })}\n`);

function open(id, url, options) {
  const report = reporter(id);
  const socket = io(url, { forceNew: true, reconnection: false, ...options });
  socket.onAny(report);
  socket.on("connect", () => report("connect", socket.io.engine.transport.name));
  socket.on("connect_error", (error) => report("connect_error", error.data));
  socket.on("disconnect", (reason) => report("disconnect", reason));
  sockets.set(id, socket);
}

const ORDERS = {
  open,
  emit: (id, event, data) => sockets.get(id).emit(event, data),
  call: (id, event, data) => sockets.get(id).emit(event, data, (reply) => reporter(id)("ack", reply)),
  write: (id, packet) => sockets.get(id).io.engine.write(packet),
  close: (id) => sockets.get(id).disconnect(),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [order, ...values] = JSON.parse(line);
  ORDERS[order](...values);
}
process.exit();
