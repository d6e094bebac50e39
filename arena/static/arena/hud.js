// What surrounds the field: each team's health and score, the round clock, and the kill feed.

/** @import { Player } from "../table/types.js" */
/** @import { Hit, Table } from "./types.js" */
import { el, fill, icon } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { emblem, fighterIn, optionsOf } from "./teams.js";

const URGENT_SECONDS = 10;

/** @param {number} seconds */
function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {Partial<Player> & {hp: number}} player
 * @param {boolean} isMe
 */
function health({ name, hp, isBot, isOnline, hasLeft }, isMe) {
  const away = hasLeft ? gettext("Left") : !isOnline && gettext("Offline");
  return el(
    "li",
    { class: [!hp && "out", isMe && "me"] },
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

/**
 * @param {Table} table
 * @param {number} team
 */
function side(table, team) {
  const { view } = table.state;
  const score = view.scores[team];
  const holes = { team: table.game.teamNames[team], score, goal: optionsOf(table).roundsToWin };
  const label = interpolate(gettext("%(team)s has won %(score)s of %(goal)s rounds"), holes);
  const members = view.fighters.filter((fighter) => fighter.team === team);
  return [
    el(
      "ul",
      {},
      members.map(({ seat, hp }) => health({ ...table.player(seat), hp }, seat === table.seat)),
    ),
    el("p", { class: "score", role: "img", "aria-label": label }, emblem(team), score),
  ];
}

/** @param {Table} table */
export function createHud(table) {
  const sides = [1, 2].map((team) => el("div", { class: "side", "data-team": team }));
  const clock = el("strong", { role: "timer" });
  const round = el("span");
  const feed = el("ul", { class: "arena-feed", "aria-hidden": true });

  return {
    element: el("div", { class: "arena-hud" }, sides[0], el("p", { class: "round" }, clock, round), sides[1]),
    feed,

    /** @param {Hit[]} kills */
    show(kills) {
      const { view } = table.state;
      for (const team of [1, 2]) fill(sides[team - 1], side(table, team));
      round.textContent = interpolate(gettext("Round %(number)s"), { number: view.round });
      /** @param {string | null} seat */
      const named = (seat) => [emblem(fighterIn(view, seat).team), el("bdi", {}, table.name(seat))];
      fill(
        feed,
        kills.map(({ seat, target }) => el("li", {}, named(seat), icon("bolt"), named(target))),
      );
    },

    /** @param {number} secondsLeft */
    tick(secondsLeft) {
      const { stage } = table.state.view;
      const { roundSeconds } = optionsOf(table);
      const isRunning = stage === "ROUND_ONGOING";
      const waiting = stage === "ROUND_STARTING" ? minutes(roundSeconds) : "–";
      const text = isRunning ? minutes(Math.min(secondsLeft, roundSeconds)) : waiting;
      if (clock.textContent === text) return;
      clock.textContent = text;
      clock.classList.toggle("urgent", isRunning && secondsLeft <= URGENT_SECONDS);
    },
  };
}
