// What the table offers while no game runs: who is awaited, getting ready, bots and removing a player.

import { el } from "../dom.js";
import { gettext, interpolate, listOf, ngettext } from "../i18n.js";
import { kickButton, missingPlayers, tableOffers } from "../rooms/seating.js";
import { Phase } from "./seats.js";

const seated = (state) => state.players.filter((player) => !player.hasLeft);

function awaited(state, me) {
  const count = state.minPlayers - seated(state).length;
  if (count > 0) return missingPlayers(count);
  if (!me?.isReady) return gettext("The cards are dealt when everyone is ready");
  const names = listOf(
    seated(state)
      .filter((player) => !player.isReady)
      .map((player) => player.name),
  );
  return interpolate(gettext("Waiting for %(names)s"), { names });
}

function houseRules({ options, rated }) {
  const { turnSeconds: seconds, handSize: count } = options;
  const rules = [
    seconds ? interpolate(gettext("%(seconds)s s a turn"), { seconds }) : gettext("No turn clock"),
    count && interpolate(ngettext("%(count)s card each", "%(count)s cards each", count), { count }),
    options.trios && gettext("Bare trios allowed"),
    options.customDeal && gettext("Set position"),
    rated && gettext("Rated"),
  ];
  return el("p", { class: "house-rules" }, rules.filter(Boolean).join(" · "));
}

/** `finished` is the last state of the game just played, if any. */
export function waitingNotice(state, me, finished) {
  const hasRoom = seated(state).length < state.maxPlayers;
  return [
    el(finished ? "p" : "h2", {}, awaited(state, me)),
    !finished && houseRules(state),
    tableOffers({ hasRoom, isHost: me?.id === state.hostId, matchId: me && finished?.matchId }),
  ];
}

export function readyButton(me, finished, setReady) {
  const invitation = finished ? gettext("Play again") : gettext("I am ready");
  const look = ["button ready-button", me.isReady ? "on-felt" : "brass"];
  const attributes = {
    class: look,
    type: "button",
    "data-key": "ready",
    onclick: () => setReady(!me.isReady),
  };
  return el("button", attributes, me.isReady ? gettext("Wait, I am not ready") : invitation);
}

export function seatKick(player, state, viewerId, kick) {
  const mayKick = viewerId && player.id !== viewerId && (viewerId === state.hostId || player.isRemovable);
  if (!mayKick || state.state === Phase.PLAYING || player.hasLeft) return null;
  return kickButton(player, () => kick(player.id), { class: "seat-kick", "data-key": player.id });
}
