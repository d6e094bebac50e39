// For games written on release 0.1.0, which speak an older protocol. Today's pages use hall.js.

export { EVENTS, Socket, TYPED } from "./released/socket.js";
