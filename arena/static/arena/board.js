// The arena's board: a fight as it happens, or the replay of one.

/** @import { BoardScript } from "../table/types.js" */
import { gettext, interpolate } from "../i18n.js";
import { startFight } from "./fight.js";
import { startReplay } from "./replaying.js";
import { roundVerdict } from "./teams.js";

/** @type {BoardScript<"arena">["createBoard"]} */
export function createBoard(root, table) {
  root.classList.add("arena");
  return table.mode === "replay" ? startReplay(root, table) : startFight(root, table);
}

/** @type {Required<BoardScript<"arena">>["describe"]} */
export function describe(event, table) {
  if (event.kind === "roundStart") return gettext("Fight!");
  if (event.kind === "roundEnd") {
    const later = table.events
      .slice(table.events.indexOf(event) + 1)
      .filter(({ kind }) => kind === "roundEnd");
    return roundVerdict(table.state.view.winners.length - later.length, event.winnerTeam);
  }
  if (event.kind !== "hit" || event.hp !== 0) return null;
  return interpolate(gettext("%(name)s takes out %(target)s"), {
    name: table.name(event.seat),
    target: table.name(event.target),
  });
}

/** @type {Required<BoardScript<"arena">>["describeOptions"]} */
export function describeOptions({ roundsToWin: goal }) {
  return [interpolate(gettext("First to %(goal)s"), { goal })];
}

/** @type {Required<BoardScript<"arena">>["describeResult"]} */
export function describeResult(_, { state, game }) {
  const { scores } = state.view;
  return `${game.teamNames[1]} ${scores[1]} – ${scores[2]} ${game.teamNames[2]}`;
}
