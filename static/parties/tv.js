// The big screen: it needs no seat, and is sent nothing but the party.

import { keepAwake } from "../awake.js";
import { showConnection } from "../connection.js";
import { el, fill, pageData } from "../dom.js";
import { hall } from "../hall.js";
import { gettext } from "../i18n.js";
import { askPassword } from "../table/password.js";
import { championLine, peopleIn, personChip, roundsOf, standingsOf } from "./parts.js";
import { enterParty } from "./travel.js";

const PAGE_SHOWN_MS = 6000;
const [tables, standings] = ["tables", "standings"].map((id) => document.getElementById(id));

function guests(state) {
  const person = peopleIn(state);
  const chips = state.members.map(({ username, isOnline }) =>
    personChip(person(username), { tone: !isOnline && "away" }),
  );
  return [el("h2", {}, gettext("Who is here")), el("ul", { class: "people" }, chips)];
}

/** Nobody scrolls a television. */
function turnPage(panel) {
  const isAtEnd = panel.scrollTop + panel.clientHeight >= panel.scrollHeight - 1;
  panel.scrollTo({ top: isAtEnd ? 0 : panel.scrollTop + panel.clientHeight * 0.8, behavior: "smooth" });
}

showConnection(hall);
keepAwake();
setInterval(() => [tables, standings].forEach(turnPage), PAGE_SHOWN_MS);
const party = await enterParty(pageData("room-data").partyId, askPassword);
party.on("party", (state) => {
  fill(tables, state.champion && championLine(state), state.round ? roundsOf(state) : guests(state));
  fill(standings, standingsOf(state));
});
