// The table's title, in the bar and on the browser's tab, which also says when it is one's turn.

/** @import { Room } from "gamehall-client" */
import { find } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { sound } from "../sounds.js";

const heading = find(document, ".room-title h1");
const suffix = document.title.slice(heading.textContent?.length);
let isMyTurn = false;
/** @type {string | undefined} What the title on show was made from. */
let madeFrom;

function retitleTab() {
  const title = heading.textContent + suffix;
  document.title =
    isMyTurn && document.hidden ? interpolate(gettext("Your turn! %(title)s"), { title }) : title;
}

document.addEventListener("visibilitychange", retitleTab);

/** @param {boolean} isMine Call it with every state. */
export function alertTurn(isMine) {
  if (isMine && !isMyTurn) sound("turn");
  isMyTurn = isMine;
  retitleTab();
}

/** @param {Room} room The server words the title, so that it is the same as in the lobby. */
export async function followTitle({ roomId, roomName, hostSeat }) {
  const source = `${hostSeat} ${roomName}`;
  if (source === madeFrom) return;
  madeFrom = source;
  const reply = await fetch(`/rooms/${roomId}/title`).catch(() => null);
  const title = reply?.ok && (await reply.text().catch(() => ""));
  if (source !== madeFrom) return;
  if (title) heading.textContent = title;
  else madeFrom = undefined;
  retitleTab();
}
