// What a party's page and its big screen both draw: people, tables, the bracket and the standings.

import { avatar, el, icon, pageData } from "../dom.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { distinctNames } from "../names.js";

const { games, username: me } = pageData("room-data");

/** Returns the function that gives a username's person, under a name that no other has. */
export function peopleIn(party) {
  const names = distinctNames([...party.removed, ...party.standings, ...party.members]);
  const members = new Map(party.members.map((member) => [member.username, member]));
  return (username) => ({
    ...members.get(username),
    username,
    name: names.get(username) ?? gettext("Somebody"),
  });
}

export function roundTitle({ number, gameId }) {
  return `${interpolate(gettext("Round %(number)s"), { number })} · ${games[gameId]?.title ?? gameId}`;
}

export function championLine(party) {
  const name = `\u2068${peopleIn(party)(party.champion).name}\u2069`;
  return el(
    "h2",
    { class: "champion" },
    icon("trophy"),
    interpolate(gettext("%(name)s is the champion!"), { name }),
  );
}

/** With `onclick` it is a button. */
export function personChip({ username, name }, { tone, note, ...attributes } = {}) {
  const look = { class: ["person", tone, username === me && "me"], "data-key": username };
  const content = [avatar(name, false, username), el("bdi", {}, name), note];
  const chip = attributes.onclick
    ? el("button", { type: "button", ...look, ...attributes }, content)
    : el("span", look, content);
  return el("li", {}, chip);
}

export const note = (text) => el("small", {}, text);

export function tableCard(number, chips, bots, status = null, ...buttons) {
  const title = number
    ? interpolate(gettext("Table %(number)s"), { number })
    : gettext("Bye: a point without playing");
  const fillers = interpolate(ngettext("%(count)s bot", "%(count)s bots", bots), { count: bots });
  return el(
    "li",
    { class: "party-table" },
    el("div", { class: "row spread" }, el("h3", {}, title), status),
    el(
      "ul",
      { class: "people" },
      chips,
      bots > 0 && el("li", { class: "person muted" }, icon("bot"), fillers),
    ),
    buttons.some(Boolean) && el("div", { class: "row" }, buttons),
  );
}

function statusOf({ isOver, hasStarted }) {
  if (isOver) return el("span", { class: "badge" }, gettext("Finished"));
  return el(
    "span",
    { class: ["badge", hasStarted ? "good" : "warn"] },
    hasStarted ? gettext("Playing") : gettext("Waiting"),
  );
}

/** `buttonsFor(table)` gives what can be done with one table. */
export function roundTables(round, person, buttonsFor = () => []) {
  function chip(username, { winners, missing }) {
    if (missing.includes(username))
      return personChip(person(username), { tone: "away", note: note(gettext("Missing")) });
    const cup = el("span", { role: "img", "aria-label": gettext("Won") }, icon("trophy"));
    return personChip(person(username), winners.includes(username) ? { tone: "won", note: cup } : {});
  }
  const cards = round.tables.map((table, index) => {
    const chips = table.usernames.map((username) => chip(username, table));
    return tableCard(index + 1, chips, table.bots, statusOf(table), ...buttonsFor(table));
  });
  const byes = round.byes.map((username) => personChip(person(username)));
  return el("ul", { class: "party-tables" }, cards, byes.length > 0 && tableCard(null, byes, 0));
}

/** The latest round, or in a knockout all of its rounds side by side. */
export function roundsOf(party, buttonsFor) {
  const person = peopleIn(party);
  const stage = (round) =>
    el("div", { class: "stack" }, el("h2", {}, roundTitle(round)), roundTables(round, person, buttonsFor));
  return el(
    "div",
    { class: ["stages", party.bracket.length > 1 && "bracket"] },
    (party.bracket.length ? party.bracket : [party.round]).map(stage),
  );
}

export function standingsOf(party) {
  const person = peopleIn(party);
  const number = (tag, content) => el(tag, { class: "number" }, content);
  const row = ({ rank, username, points, played, score }) =>
    el(
      "tr",
      { class: username === me && "me" },
      el("td", {}, rank),
      el("th", { scope: "row" }, el("bdi", {}, person(username).name)),
      [el("strong", {}, points), played, score].map((each) => number("td", each)),
    );
  const headings = [gettext("Points"), gettext("Played"), gettext("Score")].map((each) => number("th", each));
  return [
    el("h2", {}, gettext("Standings")),
    el(
      "table",
      { class: "table party-standings" },
      el("thead", {}, el("tr", {}, el("th", {}, "#"), el("th", {}, gettext("Player")), headings)),
      el("tbody", {}, party.standings.map(row)),
    ),
  ];
}
