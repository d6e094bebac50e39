// What the table offers while no game runs: who is here, inviting, bots, and the host's start.

import { el } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { memberList } from "../rooms/members.js";
import { missingPlayers, tableOffers } from "../rooms/seating.js";
import { cardFace, KINDS } from "./cards.js";

function introduction() {
  return [
    el("div", { class: "hand parade" }, KINDS.map(cardFace)),
    el("h2", {}, gettext("Love it or loathe it?")),
    el(
      "p",
      {},
      gettext("Pass a card face down and say what it is, or lie. Three of a kind and you are out."),
    ),
  ];
}

function tally({ players }) {
  const columns = {
    bluffsMade: gettext("Bluffs made"),
    bluffsCaught: gettext("Bluffs caught"),
    rightJudgements: gettext("Right judgements"),
  };
  const headings = [gettext("Player"), ...Object.values(columns)].map((text) =>
    el("th", { scope: "col" }, text),
  );
  const row = ({ name, stats }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, name),
      Object.keys(columns).map((key) => el("td", {}, stats[key])),
    );
  return el(
    "table",
    { class: "tally" },
    el("thead", {}, el("tr", {}, headings)),
    el("tbody", {}, players.map(row)),
  );
}

function nextStep(roomState, link, finished) {
  const count = roomState.minPlayers - roomState.members.length;
  if (count > 0) return el("p", { class: "awaited" }, missingPlayers(count));
  if (link.me !== roomState.host) {
    const host = roomState.members.find((member) => member.userId === roomState.host);
    return el("p", { class: "awaited" }, interpolate(gettext("Waiting for %(name)s to deal"), host));
  }
  const onclick = () => link.ask("HOBULHO-start");
  const attributes = { class: "button brass send", type: "button", "data-key": "start", onclick };
  return el("button", attributes, finished ? gettext("Play again") : gettext("Deal the cards"));
}

/** `finished` is the last state of the game just played, if any. */
export function betweenGames(roomState, link, finished) {
  const hasRoom = roomState.members.length < roomState.maxPlayers;
  return el(
    "div",
    { class: "between-games" },
    !finished && [introduction(), memberList(roomState, link)],
    nextStep(roomState, link, finished),
    tableOffers({ hasRoom, isHost: link.me === roomState.host, matchId: link.me && finished?.matchId }),
    finished && [tally(finished), memberList(roomState, link)],
  );
}
