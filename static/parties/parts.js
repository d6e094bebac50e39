// What a party's page and its big screen both draw: people, tables, the bracket and the standings.

/** @import { PartyRound, PartyState } from "gamehall-client" */
/** @import { Attributes, Child } from "../dom.js" */
import { avatar, el, icon, pageData } from "../dom.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { distinctNames } from "../names.js";
import { shownPoints } from "./points.js";

/** @typedef {PartyRound["tables"][number]} PartyTable */
/** @typedef {Partial<PartyState["members"][number]> & { username: string, name: string }} Person */
/** @typedef {(username: string) => Person} People */
/** @typedef {(table: PartyTable) => Child[]} ButtonsFor What can be done with one table. */

const { games, username: me } = pageData("room-data");

/**
 * Gives a username's person, under a name that no other has.
 * @param {PartyState} party
 * @returns {People}
 */
export function peopleIn(party) {
  const names = distinctNames([...party.removed, ...party.standings, ...party.members]);
  const members = new Map(party.members.map((member) => [member.username, member]));
  return (username) => ({
    ...members.get(username),
    username,
    name: names.get(username) ?? gettext("Somebody"),
  });
}

/**
 * The name is isolated, so that one written from right to left cannot reorder the sentence.
 * @param {string} sentence
 * @param {Person} person
 */
export const naming = (sentence, { name }) => interpolate(sentence, { name: `\u2068${name}\u2069` });

/** @param {PartyRound} round */
export function roundTitle({ number, gameId, duplicate }) {
  const title = interpolate(gettext("Round %(number)s"), { number });
  return [title, games[gameId]?.title ?? gameId, duplicate && gettext("Duplicate")]
    .filter(Boolean)
    .join(" · ");
}

/** @param {number} number */
export const tableTitle = (number) => interpolate(gettext("Table %(number)s"), { number });

/** @param {number} count */
export const botCount = (count) => interpolate(ngettext("%(count)s bot", "%(count)s bots", count), { count });

/** @param {PartyState} party */
export function championLine(party) {
  if (!party.champion) return null;
  const sentence = naming(gettext("%(name)s is the champion!"), peopleIn(party)(party.champion));
  const how = party.isWalkover && note(gettext("By walkover: their last rivals withdrew."));
  return el("h2", { class: "champion" }, icon("trophy"), sentence, how);
}

/**
 * With `onclick` it is a button.
 * @param {Person} person
 * @param {{ tone?: string | false, note?: Child } & Attributes} [look]
 */
export function personChip({ username, name }, { tone, note, ...attributes } = {}) {
  const look = { class: ["person", tone, username === me && "me"], "data-key": username };
  const content = [avatar(name, false, username), el("bdi", {}, name)];
  const chip = attributes.onclick
    ? el("button", { type: "button", ...look, ...attributes }, content, note)
    : el("span", look, content, note);
  return el("li", {}, chip);
}

/** @param {string} text */
export const note = (text) => el("small", {}, text);

/**
 * A table, or those who have none.
 * @param {string} title
 * @param {HTMLElement[]} chips
 * @param {{ bots?: number, status?: Child, buttons?: Child[] }} [extras]
 */
export function tableCard(title, chips, { bots = 0, status, buttons = [] } = {}) {
  if (chips.length === 0) return null;
  const fillers = bots > 0 && el("li", { class: "person muted" }, icon("bot"), botCount(bots));
  return el(
    "li",
    { class: "party-table" },
    el("div", { class: "row spread" }, el("h3", {}, title), status),
    el("ul", { class: "people" }, chips, fillers),
    buttons.some(Boolean) && el("div", { class: "row" }, ...buttons),
  );
}

/** @type {(chips: HTMLElement[], isDuplicate: boolean) => HTMLElement | null} */
export const byeCard = (chips, isDuplicate) =>
  tableCard(
    isDuplicate ? gettext("Bye: half a point without playing") : gettext("Bye: a point without playing"),
    chips,
  );

/** @param {PartyTable} table */
function statusOf({ isOver, isVoid, hasStarted }) {
  if (isVoid) return el("span", { class: "badge warn" }, gettext("No result"));
  if (isOver) return el("span", { class: "badge" }, gettext("Finished"));
  return el(
    "span",
    { class: ["badge", hasStarted ? "good" : "warn"] },
    hasStarted ? gettext("Playing") : gettext("Waiting"),
  );
}

/**
 * @param {PartyRound} round
 * @param {People} person
 * @param {ButtonsFor} buttonsFor
 */
function roundTables(round, person, buttonsFor) {
  /** @type {(username: string, why: string) => HTMLElement} */
  const away = (username, why) => personChip(person(username), { tone: "away", note: note(why) });

  /** @type {(username: string, table: PartyTable) => HTMLElement} */
  function seated(username, { usernames, winners, shares, missing, forfeits }) {
    if (missing.includes(username)) return away(username, gettext("Missing"));
    if (forfeits.includes(username)) return away(username, gettext("Forfeit"));
    const share = shares[usernames.indexOf(username)];
    if (share !== undefined) {
      return personChip(person(username), {
        tone: share > 0.5 && "won",
        note: note(`+${shownPoints(share)}`),
      });
    }
    const cup = el("span", { role: "img", "aria-label": gettext("Won") }, icon("trophy"));
    return personChip(person(username), winners.includes(username) ? { tone: "won", note: cup } : {});
  }

  const cards = round.tables.map((table, index) => {
    const chips = table.usernames.map((username) => seated(username, table));
    const extras = { bots: table.bots, status: statusOf(table), buttons: buttonsFor(table) };
    return tableCard(tableTitle(index + 1), chips, extras);
  });
  const byes = round.byes.map((username) =>
    round.forfeits.includes(username)
      ? away(username, gettext("Offline: no point"))
      : personChip(person(username)),
  );
  const waiting = round.waiting.map((username) => personChip(person(username)));
  return el(
    "ul",
    { class: "party-tables" },
    cards,
    byeCard(byes, round.duplicate),
    tableCard(gettext("Already through"), waiting),
  );
}

/**
 * The latest round, or in a knockout all of its rounds side by side.
 * @param {PartyState} party
 * @param {ButtonsFor} [buttonsFor]
 */
export function roundsOf(party, buttonsFor = () => []) {
  const person = peopleIn(party);
  const rounds = party.bracket.length > 0 || !party.round ? party.bracket : [party.round];
  return el(
    "div",
    { class: ["stages", rounds.length > 1 && "bracket"] },
    rounds.map((round) =>
      el("div", { class: "stack" }, el("h2", {}, roundTitle(round)), roundTables(round, person, buttonsFor)),
    ),
  );
}

/** @param {PartyState} party */
export function standingsOf(party) {
  const person = peopleIn(party);
  /** @type {(tag: "td" | "th", content: Child) => HTMLElement} */
  const number = (tag, content) => el(tag, { class: "number" }, content);
  const rows = party.standings.map(({ rank, username, points, played, score }) =>
    el(
      "tr",
      { class: username === me && "me" },
      el("td", {}, rank),
      el("th", { scope: "row" }, el("bdi", {}, person(username).name)),
      [el("strong", {}, shownPoints(points)), played, score].map((each) => number("td", each)),
    ),
  );
  const headings = [gettext("Points"), gettext("Played"), gettext("Score")].map((each) => number("th", each));
  return [
    el("h2", {}, gettext("Standings")),
    el(
      "table",
      { class: "table party-standings" },
      el("thead", {}, el("tr", {}, el("th", {}, "#"), el("th", {}, gettext("Player")), headings)),
      el("tbody", {}, rows),
    ),
  ];
}
