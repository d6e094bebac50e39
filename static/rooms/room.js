// For games written on release 0.1.0.

export { enterRoom, room } from "../released/room.js";
