// The big screen: the way in, a table as a watcher sees it, the round, the standings and the champion.

/** @import { PartyState } from "gamehall-client" */
import { keepAwake } from "../awake.js";
import { showConnection } from "../connection.js";
import { byId, el, fill, pageData } from "../dom.js";
import { hall } from "../hall.js";
import { gettext } from "../i18n.js";
import { askPassword } from "../table/password.js";
import { championLine, peopleIn, personChip, roundsOf, standingsOf } from "./parts.js";
import { enterParty } from "./travel.js";
import { showTablesInTurn } from "./tv_table.js";

const PAGE_SHOWN_MS = 6000;
const [tables, standings] = [byId("tables"), byId("standings")];

/** @param {PartyState} state */
function guests(state) {
  const person = peopleIn(state);
  const chips = state.members.map(({ username, isOnline }) =>
    personChip(person(username), { tone: !isOnline && "away" }),
  );
  return [el("h2", {}, gettext("Who is here")), el("ul", { class: "people" }, chips)];
}

/** @param {HTMLElement} panel Nobody scrolls a television, so a long panel scrolls by itself. */
function turnPage(panel) {
  const isAtEnd = panel.scrollTop + panel.clientHeight >= panel.scrollHeight - 1;
  panel.scrollTo({ top: isAtEnd ? 0 : panel.scrollTop + panel.clientHeight * 0.8, behavior: "smooth" });
}

showConnection(hall);
keepAwake();
setInterval(() => [tables, standings].forEach(turnPage), PAGE_SHOWN_MS);
const { partyId } = pageData("room-data");
// Nobody is there to type the password again after a reload.
const { party, password } = await enterParty(
  partyId,
  askPassword,
  sessionStorage.getItem(partyId) ?? undefined,
);
if (password) sessionStorage.setItem(partyId, password);
showTablesInTurn(party, password);
/** @type {string | null} */
let champion = null;
party.on("party", (state) => {
  if (state.champion !== champion) fill(byId("champion"), championLine(state));
  champion = state.champion;
  fill(tables, state.round ? roundsOf(state) : guests(state));
  fill(standings, standingsOf(state));
});
