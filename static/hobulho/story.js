// What a state means, in words: for the table's captions and for screen readers.

import { gettext, interpolate } from "../i18n.js";
import { NAMES } from "./cards.js";

export const playerOf = (state, userId) => state.players.find((player) => player.userId === userId);
export const nameOf = (state, userId) => playerOf(state, userId).name;

/** Changes whenever the middle of the table has something new to show. */
export function sceneKey({ matchId, phase, pending, reveal, players }) {
  const cardsHeld = players.map((player) => player.cardCount);
  return JSON.stringify([matchId, cardsHeld, pending && [phase, pending.path], reveal]);
}

export function claimSentence(state, { userId, targetId, claim }) {
  const holes = { name: nameOf(state, userId), target: nameOf(state, targetId), kind: NAMES[claim] };
  return interpolate(gettext("%(name)s hands %(target)s a card: “%(kind)s”"), holes);
}

export function revealSentences(state, viewerId) {
  const { path, verdict, card, takerId } = state.reveal;
  const judgeId = path.at(-1).targetId;
  const said = verdict
    ? [gettext("You said “True”."), gettext("%(name)s said “True”.")]
    : [gettext("You said “Bluff”."), gettext("%(name)s said “Bluff”.")];
  const takes =
    takerId === viewerId
      ? gettext("You take the card: %(kind)s.")
      : gettext("%(name)s takes the card: %(kind)s.");
  return [
    interpolate(said[judgeId === viewerId ? 0 : 1], { name: nameOf(state, judgeId) }),
    interpolate(takes, { name: nameOf(state, takerId), kind: NAMES[card] }),
  ];
}

export function turnSentence(state) {
  const sentence = {
    ATTACK: gettext("%(name)s is choosing a card…"),
    DEFEND: gettext("%(name)s is making up their mind…"),
    TOSS: gettext("%(name)s has looked, and must hand the card on…"),
  }[state.phase];
  return interpolate(sentence, { name: nameOf(state, state.turnUserId) });
}

export function resultSentence(state, viewerId) {
  if (!state.winnerId) return gettext("The game was interrupted");
  if (state.winnerId === viewerId) return gettext("You win!");
  return interpolate(gettext("%(name)s wins"), { name: nameOf(state, state.winnerId) });
}

export function downfall(player) {
  return {
    three_of_a_kind: gettext("Out: three of a kind"),
    empty_hand: gettext("Out: no cards"),
    exited: gettext("Out: left"),
  }[player.outReason];
}
