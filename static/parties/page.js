// A party's page: what happens now, the tables, the standings, who is here, and the chat.

import { keepAwake } from "../awake.js";
import { openPersonMenu } from "../club/moderation.js";
import { showConnection } from "../connection.js";
import { confirmed } from "../dialogs.js";
import { el, fill, icon, pageData } from "../dom.js";
import { accepted, hall } from "../hall.js";
import { gettext, interpolate } from "../i18n.js";
import { openChat } from "../table/chat.js";
import { guardLeaving } from "../table/leaving.js";
import { offerNextRound } from "./next_round.js";
import { championLine, note, peopleIn, personChip, roundsOf, standingsOf } from "./parts.js";
import { enterParty, goWhenSeated } from "./travel.js";

const { partyId, username } = pageData("room-data");
const part = (id) => document.getElementById(id);
const amOrganiser = () => party.state.organiser === username;
const mayRunRounds = () => amOrganiser() || party.state.isOrganiserAway;
const naming = (sentence, { name }) => interpolate(sentence, { name: `\u2068${name}\u2069` });

async function ifConfirmed(title, text, act) {
  if (await confirmed({ title, text, action: title })) await accepted(act());
}

function onPerson(person) {
  const isMember = party.state.members.some((each) => each.username === person.username);
  const remove = () =>
    ifConfirmed(gettext("Remove"), gettext("They cannot come back unless you let them in again."), () =>
      party.remove(person.username),
    );
  const powers = [
    ["crown", gettext("Make organiser"), () => accepted(party.transfer(person.username))],
    ["close", gettext("Remove from the party"), remove],
  ];
  const actions = amOrganiser() && isMember && person.username !== username ? powers : [];
  openPersonMenu(person, {
    actions,
    place: { partyId },
    onBlocked: (blocked) => chat.keepOnly((line) => line.username !== blocked),
  });
}

function whatNow({ round, organiser, members }, me) {
  if (round && !round.isOver) {
    if (party.myRoomId) return gettext("Your table is playing.");
    if (round.byes.includes(username)) return gettext("You have a bye: a point without playing.");
    return gettext("A round is being played. You can watch any table.");
  }
  if (mayRunRounds())
    return members.length > 1
      ? gettext("Pick a game, and start the round.")
      : gettext("Invite your friends. One link does for the whole evening.");
  return me.sitsOut
    ? gettext("You are sitting out.")
    : naming(gettext("%(name)s is picking the next game."), peopleIn(party.state)(organiser));
}

function drawNow(state) {
  const me = peopleIn(state)(username);
  const sitOut = {
    class: "button small on-felt",
    "data-key": "sit-out",
    onclick: () => accepted(party.sitOut(!me.sitsOut)),
  };
  const invite = {
    class: ["button", state.members.length > 1 ? "small on-felt" : "brass"],
    "data-key": "invite",
    "data-opens": "invite-dialog",
  };
  fill(
    part("now"),
    state.champion && championLine(state),
    el("p", {}, whatNow(state, me)),
    el(
      "div",
      { class: "row" },
      party.myRoomId &&
        el("a", { class: "button brass", href: `/rooms/${party.myRoomId}` }, gettext("Back to your game")),
      el("button", invite, icon("invite"), gettext("Invite friends")),
      el("button", sitOut, me.sitsOut ? gettext("Count me in") : gettext("Sit this one out")),
    ),
  );
}

function tableButtons({ roomId, isOver, matchId }) {
  const link = (href, picture, label) =>
    el("a", { class: "button small", href, "data-key": href }, icon(picture), label);
  if (isOver) return [matchId && link(`/matches/${matchId}`, "list", gettext("Review the game"))];
  const end = () =>
    ifConfirmed(gettext("End this table"), gettext("Its game is interrupted, and nobody wins it."), () =>
      party.endTable(roomId),
    );
  return [
    roomId !== party.myRoomId && link(`/rooms/${roomId}/watch`, "eye", gettext("Watch")),
    mayRunRounds() &&
      el(
        "button",
        { class: "button small quiet", "data-key": roomId, onclick: end },
        gettext("End this table"),
      ),
  ];
}

function drawMembers(state) {
  const person = peopleIn(state);
  function chip({ username: who, isOnline, sitsOut }) {
    const notes = [
      who === state.organiser && gettext("Organiser"),
      sitsOut && gettext("Sitting out"),
      !isOnline && gettext("Offline"),
    ];
    const text = notes.filter(Boolean).join(" · ");
    return personChip(person(who), {
      tone: !isOnline && "away",
      note: text && note(text),
      onclick: () => onPerson(person(who)),
    });
  }
  const readmit = ({ username: who }) =>
    personChip(person(who), {
      tone: "away",
      note: note(gettext("Let in again")),
      onclick: () => accepted(party.readmit(who)),
    });
  fill(
    part("members"),
    el("h2", {}, gettext("Who is here"), " ", el("span", { class: "badge" }, state.members.length)),
    el("ul", { class: "people" }, state.members.map(chip), amOrganiser() && state.removed.map(readmit)),
  );
}

function draw(state) {
  drawNow(state);
  drawMembers(state);
  drawNextRound(mayRunRounds() && state.round?.isOver !== false && state.members.length > 1);
  if (state.round) fill(part("tables"), roundsOf(state, tableButtons));
  fill(part("standings"), standingsOf(state));
  part("tables").hidden = part("standings").hidden = !state.round;
  part("reset").hidden = part("close").hidden = !amOrganiser();
  part("members").hidden = false;
}

showConnection(hall);
keepAwake();
guardLeaving(
  () => ({
    title: gettext("Leave the party"),
    text: gettext("Your points stay in the standings. A game that you are playing is lost."),
    action: gettext("Leave the party"),
  }),
  () => hall.close(),
);
const party = await enterParty(partyId);
const drawNextRound = offerNextRound(party);
const chat = openChat({
  me: username,
  say: (message, how) => party.chat(message, how),
  named: (line) =>
    party.state.standings.some((each) => each.username === line.username)
      ? { ...line, name: peopleIn(party.state)(line.username).name }
      : line,
  onPerson,
});
const catchUp = () => party.chatHistory().then(chat.catchUp, () => {});

party.on("party", draw);
party.on("party.chat", chat.add);
hall.on("hello", catchUp);
catchUp();
goWhenSeated(party, new URLSearchParams(location.search).get("stay"));
part("reset").addEventListener("click", () =>
  ifConfirmed(
    gettext("Reset the standings"),
    gettext("Everybody starts again from no points. The rounds so far stay on record."),
    () => party.reset(),
  ),
);
part("close").addEventListener("click", () =>
  ifConfirmed(
    gettext("End the party"),
    gettext("Running games are interrupted, and everybody sees the record of the evening."),
    () => party.close(),
  ),
);
