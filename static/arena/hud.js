// What surrounds the field: each team's health and score, the round clock, and the kill feed.

import { el, fill, icon } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { emblem, membersOf, teamName } from "./teams.js";

const URGENT_SECONDS = 10;

export function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function health(player, viewer) {
  const { name, hp, isBot, connected, hasLeft } = player;
  const away = hasLeft ? gettext("Left") : !connected && gettext("Offline");
  return el(
    "li",
    { class: [!hp && "out", player.username === viewer && "me"] },
    el(
      "span",
      { class: "who" },
      isBot && icon("bot"),
      away && [icon(hasLeft ? "leave" : "offline"), el("span", { class: "visually-hidden" }, away)],
      el("bdi", {}, name),
    ),
    el("span", {
      class: "health",
      role: "meter",
      "aria-label": interpolate(gettext("Health of %(name)s"), { name }),
      "aria-valuenow": hp,
      "--hp": hp / 100,
    }),
  );
}

function side(state, team, viewer) {
  const { roundsToWin: goal } = state.options;
  const label = interpolate(gettext("%(team)s has won %(score)s of %(goal)s rounds"), {
    team: teamName(team.teamId),
    score: team.score,
    goal,
  });
  return [
    el(
      "ul",
      {},
      membersOf(state, team).map((player) => health(player, viewer)),
    ),
    el("p", { class: "score", role: "img", "aria-label": label }, emblem(team.teamId), team.score),
  ];
}

export function createHud(viewer) {
  const sides = [1, 2].map((teamId) => el("div", { class: "side", "data-team": teamId }));
  const clock = el("strong", { role: "timer" });
  const round = el("span");
  const feed = el("ul", { class: "arena-feed", "aria-hidden": true });
  return {
    element: el("div", { class: "arena-hud" }, sides[0], el("p", { class: "round" }, clock, round), sides[1]),
    feed,

    show(state, kills) {
      for (const team of state.teams) fill(sides[team.teamId - 1], side(state, team, viewer));
      round.textContent = interpolate(gettext("Round %(number)s"), { number: state.roundNumber });
      const named = (player) => [emblem(player.teamId), el("bdi", {}, player.name)];
      fill(
        feed,
        kills.map(({ by, victim }) => el("li", {}, named(by), icon("bolt"), named(victim))),
      );
    },

    tick(state, secondsLeft) {
      const isRunning = state.state === "ROUND_ONGOING";
      const waiting = state.state === "ROUND_STARTING" ? minutes(state.options.roundSeconds) : "–";
      const text = isRunning ? minutes(Math.min(secondsLeft, state.options.roundSeconds)) : waiting;
      if (clock.textContent === text) return;
      clock.textContent = text;
      clock.classList.toggle("urgent", isRunning && secondsLeft <= URGENT_SECONDS);
    },
  };
}
