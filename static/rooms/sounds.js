// For games written on release 0.1.0.

export { sound } from "../sounds.js";
