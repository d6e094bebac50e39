// A party as seen from one of its tables: on to the next round's table, and back to the party after a result.

import { hall } from "../hall.js";
import { gettext } from "../i18n.js";
import { toast } from "../toasts.js";
import { goWhenSeated } from "./travel.js";

const RESULT_SHOWN_MS = 10_000;

export async function followParty(table) {
  const { partyId } = table.state.room;
  // A stranger may watch an unlocked party's table, and is left there.
  const party = await hall.enterParty(partyId).catch(() => null);
  if (!party?.state.members.some(({ username }) => username === hall.me.username)) return;
  goWhenSeated(party, table.id);
  const isBusy = () =>
    document.querySelector("dialog[open]") || document.getElementById("chat-form").elements.message.value;
  const goBack = () => isBusy() || location.assign(`/parties/${partyId}`);
  const stop = table.on("state", ({ result }) => {
    if (!result) return;
    stop();
    setTimeout(() => toast(gettext("Back to the party in a moment…")), RESULT_SHOWN_MS * 0.7);
    setTimeout(() => setInterval(goBack, 2000), RESULT_SHOWN_MS - 2000);
  });
}
