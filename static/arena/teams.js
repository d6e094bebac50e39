// What the teams are called, and the shapes that tell them apart without colour.

import { el } from "../dom.js";
import { gettext, interpolate, pgettext } from "../i18n.js";

export const teamName = (teamId) => (teamId === 1 ? pgettext("team", "Blue") : pgettext("team", "Red"));

/** A disc for blue and a diamond for red, as on the field. */
export const emblem = (teamId) => el("span", { class: "emblem", "data-team": teamId, "aria-hidden": true });

export const playerIn = (state, username) => state.players.find((player) => player.username === username);

export const membersOf = (state, team) => team.players.map((username) => playerIn(state, username));

export function roundVerdict({ roundNumber: number, winnerTeamId }) {
  const sentences = { 1: gettext("Blue wins round %(number)s"), 2: gettext("Red wins round %(number)s") };
  return interpolate(sentences[winnerTeamId] ?? gettext("Round %(number)s is a draw"), { number });
}

export function matchVerdict({ winnerTeamId, reason }) {
  if (reason === "interrupted") return gettext("The match was interrupted");
  return (
    { 1: gettext("Blue wins the match"), 2: gettext("Red wins the match") }[winnerTeamId] ??
    gettext("The match is a draw")
  );
}
