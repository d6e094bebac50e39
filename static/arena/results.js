// The final scoreboard.

import { el, icon } from "../dom.js";
import { gettext } from "../i18n.js";
import { minutes } from "./hud.js";
import { emblem, matchVerdict, membersOf, teamName } from "./teams.js";

function row({ name, username, teamId, isBot, hasLeft, stats }, viewer) {
  const numbers = [stats.damage, stats.kills, stats.deaths, minutes(stats.aliveTime)];
  return el(
    "tr",
    { class: username === viewer && "me" },
    el(
      "th",
      { scope: "row" },
      emblem(teamId),
      el("span", { class: "visually-hidden" }, teamName(teamId)),
      " ",
      el("bdi", {}, name),
      " ",
      isBot && icon("bot"),
      hasLeft && el("span", { class: "badge" }, gettext("Left")),
    ),
    numbers.map((number) => el("td", { class: "number" }, number)),
  );
}

export function results(state, viewer, actions) {
  const [blue, red] = state.teams;
  const headings = [gettext("Damage"), gettext("Kills"), gettext("Deaths"), gettext("Time alive")];
  return el(
    "section",
    { class: "arena-results panel", "aria-labelledby": "arena-verdict" },
    el(
      "h2",
      { id: "arena-verdict", tabindex: -1, "data-key": "verdict" },
      state.winnerTeamId && icon("trophy"),
      matchVerdict(state),
    ),
    el("p", { class: "final-score" }, emblem(1), `${blue.score} – ${red.score}`, emblem(2)),
    state.reason === "forfeit" && el("p", { class: "muted" }, gettext("The other team forfeited.")),
    el(
      "table",
      { class: "table small" },
      el(
        "thead",
        {},
        el(
          "tr",
          {},
          el("th", { scope: "col" }, gettext("Player")),
          headings.map((heading) => el("th", { scope: "col", class: "number" }, heading)),
        ),
      ),
      el(
        "tbody",
        {},
        state.teams.flatMap((team) => membersOf(state, team)).map((player) => row(player, viewer)),
      ),
    ),
    actions,
  );
}
