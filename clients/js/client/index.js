// The package as browsers load it.

export { connect } from "./connect.js";
export { Refusal } from "./refusal.js";
