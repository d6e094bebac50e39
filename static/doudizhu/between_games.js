// What the table offers while no game runs: who is awaited, getting ready, bots and removing a player.

import { confirmed } from "../dialogs.js";
import { el, icon } from "../dom.js";
import { gettext, interpolate, listOf, ngettext } from "../i18n.js";
import { addBot } from "../rooms/room.js";
import { Phase } from "./seats.js";

const seated = (state) => state.players.filter((player) => !player.hasLeft);

function awaited(state, me) {
  const count = state.minPlayers - seated(state).length;
  if (count > 0) {
    const sentence = ngettext(
      "Waiting for %(count)s more player",
      "Waiting for %(count)s more players",
      count,
    );
    return interpolate(sentence, { count });
  }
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

function offer(key, attributes, ...label) {
  return el(
    "button",
    { class: "button small on-felt", type: "button", "data-key": key, ...attributes },
    label,
  );
}

/** `finished` is the last state of the game just played, if any. */
export function waitingNotice(state, me, finished) {
  const hasRoom = seated(state).length < state.maxPlayers;
  const matchLink = {
    class: "button small on-felt",
    href: `/matches/${finished?.matchId}`,
    "data-key": "match",
  };
  return [
    el(finished ? "p" : "h2", {}, awaited(state, me)),
    !finished && houseRules(state),
    el(
      "div",
      { class: "row" },
      hasRoom &&
        offer("invite", { "data-opens": "invite-dialog" }, icon("invite"), gettext("Invite friends")),
      hasRoom &&
        me?.id === state.hostId &&
        offer("bot", { onclick: addBot }, icon("bot"), gettext("Add a bot")),
      me && finished && el("a", matchLink, icon("eye"), gettext("Review the game")),
    ),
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

export function kickButton(player, state, viewerId, kick) {
  const mayKick = viewerId && player.id !== viewerId && (viewerId === state.hostId || player.isRemovable);
  if (!mayKick || state.state === Phase.PLAYING || player.hasLeft) return null;
  const title = interpolate(gettext("Remove %(name)s"), player);
  const question = { title, text: gettext("They cannot come back to this room."), action: gettext("Remove") };
  const onclick = async () => (player.isBot || (await confirmed(question))) && kick(player.id);
  const attributes = {
    class: "seat-kick",
    type: "button",
    title,
    "aria-label": title,
    "data-key": player.id,
  };
  return el("button", { ...attributes, onclick }, icon("close"));
}
