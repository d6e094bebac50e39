// For games written on release 0.1.0.

export { alertTurn } from "../table/turn.js";
