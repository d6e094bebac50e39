// What changed between two states, for the ear: announcements to screen readers, and sounds.

import { gettext, interpolate } from "../i18n.js";
import { sound } from "../rooms/sounds.js";
import { announce, toast } from "../toasts.js";
import { NAMES } from "./cards.js";
import {
  claimSentence,
  downfall,
  playerOf,
  resultSentence,
  revealSentences,
  sceneKey,
  turnSentence,
} from "./story.js";

function newScene(before, state, viewerId) {
  if (state.reveal) {
    sound(state.reveal.takerId === viewerId ? "hit" : "pass");
    return revealSentences(state, viewerId);
  }
  sound("card");
  if (state.phase === "DEFEND") return [claimSentence(state, state.pending.path.at(-1))];
  if (state.phase === "TOSS" && state.turnUserId === viewerId) {
    return [interpolate(gettext("You look at the card: %(kind)s."), { kind: NAMES[state.pending.card] })];
  }
  if (before.pending && state.phase === "ATTACK") toast(gettext("The card is discarded unseen"));
  return [];
}

export function narrate(before, state, viewerId) {
  const isNewScene = sceneKey(before) !== sceneKey(state);
  const lines = isNewScene ? newScene(before, state, viewerId) : [];
  const fallen = state.players.filter(
    (player) => player.isOut && playerOf(before, player.userId)?.isOut === false,
  );
  for (const player of fallen) lines.push(player.name, downfall(player));
  if (state.phase !== "ENDED") {
    const hasMovedOn = isNewScene || state.turnUserId !== before.turnUserId;
    if (hasMovedOn) lines.push(state.turnUserId === viewerId ? gettext("Your turn") : turnSentence(state));
  } else if (before.phase !== "ENDED") {
    lines.push(resultSentence(state, viewerId));
    sound(state.winnerId === viewerId || !viewerId ? "win" : "lose");
  }
  if (lines.length) announce(lines.join("\n"));
}
