// What a card table offers between games: inviting, adding a bot, removing a player, and the last game's record.

import { callApi } from "../api.js";
import { confirmed } from "../dialogs.js";
import { el, icon } from "../dom.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { toast } from "../toasts.js";
import { room } from "./room.js";

async function addBot() {
  const { refusal } = await callApi("POST", `rooms/${room.roomId}/bots`, {});
  if (refusal) toast(refusal, "bad");
}

export function missingPlayers(count) {
  const sentence = ngettext("Waiting for %(count)s more player", "Waiting for %(count)s more players", count);
  return interpolate(sentence, { count });
}

/** `matchId` is that of the game which the viewer has just played, if any. */
export function tableOffers({ hasRoom, isHost, matchId }) {
  const offer = (tag, picture, label, attributes) =>
    el(tag, { class: "button small on-felt", "data-key": picture, ...attributes }, icon(picture), label);
  return el(
    "div",
    { class: "row table-offers" },
    hasRoom && offer("button", "invite", gettext("Invite friends"), { "data-opens": "invite-dialog" }),
    hasRoom && isHost && offer("button", "bot", gettext("Add a bot"), { onclick: addBot }),
    matchId && offer("a", "eye", gettext("Review the game"), { href: `/matches/${matchId}` }),
  );
}

/** A cross that runs `kick`, after asking if the player is a person. */
export function kickButton(player, kick, attributes) {
  const title = interpolate(gettext("Remove %(name)s"), player);
  const question = { title, text: gettext("They cannot come back to this room."), action: gettext("Remove") };
  const onclick = async () => (player.isBot || (await confirmed(question))) && kick();
  return el("button", { type: "button", title, "aria-label": title, onclick, ...attributes }, icon("close"));
}
