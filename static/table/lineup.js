// What a table shows while no game runs: the waiting room, or the last result over the board.

/** @import { Room, State, Table } from "gamehall-client" */
/** @import { Scene } from "./shell.js" */
/** @import { Player } from "./types.js" */
import { byId, el, fill, icon, sentence } from "../dom.js";
import { gettext, interpolate, listOf, ngettext } from "../i18n.js";
import { mainOffer, otherOffers } from "./offers.js";
import { summariseOptions } from "./options.js";
import { headline, standingsList } from "./result.js";
import { freeSeat, seatBadge } from "./seat.js";
import { teamName, teamSize } from "./teams.js";

const MOST_FREE_SEATS_SHOWN = 5;

const lineup = byId("lineup");

/**
 * @param {Room} room
 * @param {Scene} scene
 */
function awaited(room, { game, seated, me }) {
  if (game.isPlain) return gettext("Who is here");
  const isReserved = room.partyId || (room.startsBy && seated.some((each) => !each.isOnline && !each.isBot));
  const count = room.minPlayers - seated.length;
  if (count > 0 && !isReserved) {
    return interpolate(
      ngettext("Waiting for %(count)s more player", "Waiting for %(count)s more players", count),
      { count },
    );
  }
  const slow = seated.filter((each) => (isReserved ? !each.isOnline && !each.isBot : !each.isReady));
  if (slow.length && (isReserved || me?.isReady)) {
    return interpolate(gettext("Waiting for %(names)s"), { names: listOf(slow.map(({ name }) => name)) });
  }
  if (room.teams.length && !slow.length) return gettext("Waiting for the host to pick the teams");
  return gettext("The game starts when everyone is ready");
}

/**
 * @param {Room} room
 * @param {Scene} scene
 */
function houseRules(room, scene) {
  if (!scene.game.isPlain) return summariseOptions(room, scene);
  return interpolate(
    gettext("This room's game, %(game)s, is played somewhere else. Here you can gather and talk."),
    { game: scene.game.title },
  );
}

/**
 * @param {Room} room
 * @param {Scene} scene
 */
function seating(room, { game, seated, onPerson }) {
  /** @param {Player} person */
  const badge = (person) => {
    const note = person.isReady && gettext("Ready");
    return seatBadge(person, { note, tone: "good", onChoose: () => onPerson(person) });
  };
  /**
   * @param {string} label
   * @param {Player[]} people
   * @param {number} size
   */
  const list = (label, people, size) => {
    const free = room.partyId ? 0 : Math.min(size - people.length, MOST_FREE_SEATS_SHOWN);
    const seats = [...people.map(badge), ...Array.from({ length: free }, freeSeat)];
    return el(
      "ul",
      { class: "seating", "aria-label": label },
      seats.map((each) => el("li", {}, each)),
    );
  };
  if (!room.teams.length) return list(gettext("Players"), seated, room.maxPlayers);
  /**
   * @param {number | null} team
   * @param {string} label
   * @param {number} size
   */
  const group = (team, label, size) => {
    const members = seated.filter((each) => each.team === team);
    const heading = el("h3", {}, label);
    return (
      members.length + size > 0 &&
      el("section", { "data-team": team ?? "" }, heading, list(label, members, size))
    );
  };
  return el(
    "div",
    { class: "teams" },
    room.teams.map((team) => group(team, teamName(game, team), teamSize(room))),
    group(null, gettext("No team yet"), 0),
  );
}

function foldButton() {
  const onclick = () => button.setAttribute("aria-expanded", String(!lineup.classList.toggle("folded")));
  const isOpen = !lineup.classList.contains("folded");
  const look = { class: "button quiet square fold", "data-key": "fold", "aria-expanded": isOpen };
  /** @type {HTMLElement} */
  const button = el("button", { ...look, "aria-label": gettext("Standings"), onclick }, icon("down"));
  return button;
}

/**
 * @param {Table} table
 * @param {State} state
 * @param {Scene} scene
 */
export function drawLineup(table, state, scene) {
  const { room, result } = state;
  const wasHidden = lineup.hidden;
  lineup.hidden = room.phase === "playing";
  lineup.classList.toggle("over", Boolean(result));
  lineup.classList.toggle("felt", !result);
  lineup.classList.toggle("arriving", wasHidden);
  if (lineup.hidden) {
    lineup.classList.remove("folded");
    lineup.replaceChildren();
    return;
  }
  const main = !scene.game.isPlain && mainOffer(table, state, scene.me);
  const summary = result && scene.board.describeResult(result);
  // Teams are made in the waiting room, so it comes back when a result's teams have broken up.
  const needsTeams = room.teams.length > 0 && scene.seated.some(({ team }) => team === null);
  const heading = result
    ? [
        el("h2", { class: "result" }, sentence(headline(result, scene))),
        summary && el("p", {}, summary),
        foldButton(),
      ]
    : [el("h2", {}, sentence(awaited(room, scene))), el("p", {}, houseRules(room, scene))];
  const isWaiting = result && !room.partyId && (scene.me?.isReady || scene.seated.length < room.minPlayers);
  fill(
    lineup,
    el("div", { class: "lineup-heading" }, heading),
    el(
      "div",
      { class: "lineup-people" },
      result && !needsTeams ? standingsList(result, scene) : seating(room, scene),
    ),
    el(
      "div",
      { class: "lineup-offers" },
      isWaiting && el("p", {}, sentence(awaited(room, scene))),
      // Something has changed since the result, perhaps the options.
      result && room.phase === "waiting" && el("p", {}, houseRules(room, scene)),
      main,
      otherOffers(table, state, scene),
    ),
  );
  // The result, not "Play again": an Enter meant for the last move must not start the next game.
  if (wasHidden && result && !document.activeElement?.closest("#chat, dialog, .menu"))
    lineup.focus({ preventScroll: true });
}
