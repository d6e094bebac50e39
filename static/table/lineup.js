// What a table shows while no game runs: the waiting room, or the last result over the board.

import { el, fill, icon } from "../dom.js";
import { gettext, interpolate, listOf, ngettext } from "../i18n.js";
import { mainOffer, otherOffers } from "./offers.js";
import { headline, standingsList } from "./result.js";
import { freeSeat, seatBadge } from "./seat.js";
import { teamName, teamSize } from "./teams.js";

const MOST_FREE_SEATS_SHOWN = 5;

const lineup = document.getElementById("lineup");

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

function houseRules({ options, rated, isLocked }, { game, board }) {
  if (game.isPlain) {
    return interpolate(
      gettext("This room's game, %(game)s, is played somewhere else. Here you can gather and talk."),
      { game: game.title },
    );
  }
  const { turnSeconds: seconds } = options;
  const rules = [
    seconds > 0 && interpolate(gettext("%(seconds)s s a turn"), { seconds }),
    seconds === 0 && gettext("No turn clock"),
    ...board.describeOptions(options),
    options.isSetUp && gettext("Set position"),
    isLocked && gettext("Locked"),
    rated ? gettext("Rated") : gettext("Not rated"),
  ];
  return rules.filter(Boolean).join(" · ");
}

function seating(room, { game, seated, onPerson }) {
  const badge = (person) => {
    const note = person.isReady && gettext("Ready");
    return seatBadge(person, { note, tone: "good", onChoose: () => onPerson(person) });
  };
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
  const onclick = () => button.setAttribute("aria-expanded", !lineup.classList.toggle("folded"));
  const isOpen = !lineup.classList.contains("folded");
  const look = { class: "button quiet square fold", "data-key": "fold", "aria-expanded": isOpen };
  const button = el("button", { ...look, "aria-label": gettext("Standings"), onclick }, icon("down"));
  return button;
}

/** `company` is `peopleOf` the state, with the `game`, the mounted `board`, the viewer's `seat` and `onPerson`. */
export function drawLineup(table, state, company) {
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
  const all = { ...company, me: company.seated.find(({ seat }) => seat === company.seat) };
  const main = !all.game.isPlain && mainOffer(table, state, all.me);
  const summary = result && all.board.describeResult(result);
  // Teams are made in the waiting room, so it comes back when a result's teams have broken up.
  const needsTeams = room.teams.length > 0 && all.seated.some(({ team }) => team === null);
  const heading = result
    ? [
        el("h2", { class: "result" }, el("bdi", {}, headline(result, all))),
        summary && el("p", {}, summary),
        foldButton(),
      ]
    : [el("h2", {}, el("bdi", {}, awaited(room, all))), el("p", {}, houseRules(room, all))];
  const isWaiting = result && !room.partyId && (all.me?.isReady || all.seated.length < room.minPlayers);
  fill(
    lineup,
    el("div", { class: "lineup-heading" }, heading),
    el(
      "div",
      { class: "lineup-people" },
      result && !needsTeams ? standingsList(result, all) : seating(room, all),
    ),
    el(
      "div",
      { class: "lineup-offers" },
      isWaiting && el("p", {}, el("bdi", {}, awaited(room, all))),
      main,
      otherOffers(table, state, all),
    ),
  );
  // The result, not "Play again": an Enter meant for the last move must not start the next game.
  if (wasHidden && result && !document.activeElement.closest("#chat, dialog, .menu"))
    lineup.focus({ preventScroll: true });
}
