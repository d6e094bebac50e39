// For games written on release 0.1.0.

export { turnClock } from "../released/room.js";
