// Telling a player that it is their turn, even when they are looking at another tab.

import { gettext, interpolate } from "../i18n.js";
import { sound } from "../sounds.js";

const title = document.title;
let isMyTurn = false;

function retitle() {
  const alert = interpolate(gettext("Your turn! %(title)s"), { title });
  document.title = isMyTurn && document.hidden ? alert : title;
}

document.addEventListener("visibilitychange", retitle);

/** Call with every state. */
export function alertTurn(isMine) {
  if (isMine && !isMyTurn) sound("turn");
  isMyTurn = isMine;
  retitle();
}
