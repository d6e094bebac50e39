// Tells what changed between two states, in sounds and to a screen reader.

import { gettext, interpolate, ngettext } from "../i18n.js";
import { sound } from "../rooms/sounds.js";
import { announce } from "../toasts.js";
import { outcome } from "./board.js";
import { classify, Kind } from "./combinations.js";
import { playName } from "./names.js";
import { Phase } from "./seats.js";

function tellMove(before, after) {
  const isNewPlay = after.lastPlay && JSON.stringify(after.lastPlay) !== JSON.stringify(before.lastPlay);
  const player = isNewPlay && after.players.find(({ id }) => id === after.lastPlay.playerId);
  if (player) {
    const { cards } = after.lastPlay;
    const { name, cardCount: count } = player;
    const sentence = ngettext(
      "%(name)s plays %(play)s, and has %(count)s card left.",
      "%(name)s plays %(play)s, and has %(count)s cards left.",
      count,
    );
    announce(interpolate(sentence, { name, count, play: playName(cards) }));
    sound(classify(cards, true).kind >= Kind.BOMB ? "boom" : "card");
  } else if (after.state === Phase.PLAYING && after.currentTurn !== before.currentTurn) {
    announce(interpolate(gettext("%(name)s passes."), before.players[before.currentTurn]));
    sound("pass");
  }
}

function tellComings(before, after) {
  const known = new Map(before.players.map((player) => [player.id, player]));
  for (const player of after.players) {
    if (!known.has(player.id)) announce(interpolate(gettext("%(name)s sits down."), player));
    else if (player.isReady && !known.get(player.id).isReady)
      announce(interpolate(gettext("%(name)s is ready."), player));
    known.delete(player.id);
  }
  for (const player of known.values()) announce(interpolate(gettext("%(name)s leaves the table."), player));
}

export function narrate(before, after, viewerId) {
  if (before.state === Phase.PLAYING) tellMove(before, after);
  else if (after.state === Phase.PLAYING) {
    announce(interpolate(gettext("The cards are dealt. %(name)s leads."), after.players[after.currentTurn]));
  } else tellComings(before, after);
  if (before.state === Phase.PLAYING && after.state === Phase.ENDED) {
    announce(outcome(after, viewerId));
    sound(viewerId && after.winnerId !== viewerId ? "lose" : "win");
  }
}
