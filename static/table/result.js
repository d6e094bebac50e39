// How a game ended: the headline, and the standings with the table's running totals.

/** @import { Result, Standing } from "gamehall-client" */
/** @import { Scene } from "./shell.js" */
/** @import { Player } from "./types.js" */
import { el, icon } from "../dom.js";
import { gettext, interpolate, listOf, ngettext } from "../i18n.js";
import { absenceOf, face, nameTag, status } from "./seat.js";
import { teamName } from "./teams.js";

/** @param {number} score */
const signed = (score) =>
  new Intl.NumberFormat("en", { signDisplay: "exceptZero" }).format(score).replace("-", "−");

let overruledBy = "";

/** @param {string} verdict What a party made of its table's one game, where that differs from the result. */
export function overruleHeadline(verdict) {
  overruledBy = verdict;
  document.querySelector(".lineup-heading .result")?.replaceChildren(verdict);
}

/**
 * @param {Result} result
 * @param {Scene} scene
 */
export function headline({ reason, standings, winnerTeam }, { game, seat, named }) {
  if (overruledBy) return overruledBy;
  const winners = standings.filter((each) => each.won);
  if (reason === "interrupted") return gettext("The game was interrupted");
  if (!winners.length) return gettext("Nobody wins");
  if (winners.some((each) => each.seat === seat)) return gettext("You win!");
  if (winnerTeam) return interpolate(gettext("%(name)s wins"), { name: teamName(game, winnerTeam) });
  const name = listOf(winners.map((each) => named(each).name));
  return interpolate(winners.length > 1 ? gettext("%(name)s win") : gettext("%(name)s wins"), { name });
}

/** @param {number} count */
function wins(count) {
  const label = interpolate(ngettext("%(count)s win", "%(count)s wins", count), { count });
  return el("span", { class: "wins", role: "img", "aria-label": label, title: label }, icon("trophy"), count);
}

/**
 * One row for each who played, best first, and one for each who has sat down since.
 * @param {Result} result
 * @param {Scene} scene
 */
export function standingsList({ standings }, { game, seated, named, onPerson }) {
  const hasScores = standings.some(({ score }) => score);
  const newcomers = seated.filter(({ username }) => !standings.some((each) => each.username === username));

  /**
   * @param {Standing | null} standing
   * @param {Player} person
   */
  function row(standing, person) {
    const absence = absenceOf(person);
    const { side, stats = {} } = standing ?? {};
    const details = [
      side && (game.sideNames[side] ?? game.teamNames[Number(side)]),
      ...game.stats.filter(([key]) => stats[key]).map(([key, heading]) => `${heading}\u00a0${stats[key]}`),
    ];
    const total = interpolate(gettext("total %(score)s"), { score: signed(person.score ?? 0) });
    return el(
      "li",
      { class: ["standing", standing?.won && "won", absence && "away"], "data-seat": person.seat },
      el("span", { class: "rank" }, standing?.rank),
      face(person),
      el(
        "span",
        { class: "who" },
        nameTag(person, () => onPerson(person)),
        el("small", {}, details.filter(Boolean).join(" · ")),
      ),
      el(
        "span",
        { class: "seat-line" },
        absence
          ? status(absence, "bad")
          : person.isReady && !person.isBot && status(gettext("Ready"), "good"),
      ),
      !person.hasLeft && !!person.wins && wins(person.wins),
      hasScores &&
        standing &&
        el(
          "span",
          { class: "score" },
          signed(standing.score),
          !person.hasLeft && person.score !== standing.score && el("small", {}, total),
        ),
    );
  }

  /** @param {Standing} standing */
  const personOf = (standing) =>
    seated.find((each) => each.username === standing.username) ?? { ...named(standing), hasLeft: true };
  return el(
    "ol",
    { class: "standings", "aria-label": gettext("Players") },
    [...standings].sort((a, b) => a.rank - b.rank).map((each) => row(each, personOf(each))),
    newcomers.map((person) => row(null, person)),
  );
}
