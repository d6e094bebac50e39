// A party's page: what happens now, the tables, the standings, who is here, and the chat.

/** @import { PartyRound, PartyState } from "gamehall-client" */
/** @import { ButtonsFor } from "./parts.js" */
import { keepAwake } from "../awake.js";
import { openPersonMenu } from "../club/moderation.js";
import { showConnection } from "../connection.js";
import { confirmed } from "../dialogs.js";
import { byId, el, fill, icon, pageData } from "../dom.js";
import { accepted, hall } from "../hall.js";
import { gettext } from "../i18n.js";
import { openChat } from "../table/chat.js";
import { guardLeaving } from "../table/leaving.js";
import { offerNextRound } from "./next_round.js";
import { championLine, naming, note, peopleIn, personChip, roundsOf, standingsOf } from "./parts.js";
import { whatHappened, whatNext } from "./situation.js";
import { enterParty, goWhenSeated } from "./travel.js";

/** @type {{ partyId: string, username: string }} */
const { partyId, username } = pageData("room-data");
const amOrganiser = () => party.state.organiser === username;
const mayRunRounds = () => amOrganiser() || party.state.isOrganiserAway;

/** @type {(title: string, text: string, act: () => Promise<unknown>) => Promise<void>} */
async function ifConfirmed(title, text, act) {
  if (await confirmed({ title, text, action: title })) await accepted(act());
}

/** @param {{ username: string | null, name: string }} chosen */
function onPerson({ username: who, name }) {
  if (!who) return;
  const person = { username: who, name };
  const isMember = party.state.members.some((each) => each.username === who);
  const handOn = () =>
    ifConfirmed(
      gettext("Make organiser"),
      naming(gettext("%(name)s will run the party instead of you, and only they can hand it back."), person),
      () => party.transfer(who),
    );
  const remove = () =>
    ifConfirmed(gettext("Remove"), gettext("They cannot come back unless you let them in again."), () =>
      party.remove(who),
    );
  /** @type {[string, string, () => unknown][]} */
  const powers = [
    ["crown", gettext("Make organiser"), handOn],
    ["close", gettext("Remove from the party"), remove],
  ];
  openPersonMenu(person, {
    actions: amOrganiser() && isMember && who !== username ? powers : [],
    place: { partyId },
    onBlocked: (/** @type {string} */ blocked) => chat.keepOnly((line) => line.username !== blocked),
  });
}

/** @param {PartyState} state */
function drawNow(state) {
  const { sitsOut } = peopleIn(state)(username);
  const sitOut = {
    class: "button small on-felt",
    "data-key": "sit-out",
    onclick: () => accepted(party.sitOut(!sitsOut)),
  };
  const invite = {
    class: ["button", state.members.length > 1 ? "small on-felt" : "brass"],
    "data-key": "invite",
    "data-opens": "invite-dialog",
  };
  const sentences = [whatHappened(state, username), whatNext(state, username)];
  const toTable = { class: "button brass", href: `/rooms/${party.myRoomId}` };
  const { round } = state;
  const compare = { class: "button brass", href: `/parties/${partyId}/rounds/${round?.number}` };
  fill(
    byId("now"),
    championLine(state),
    sentences.map((each) => each && el("p", {}, each)),
    el(
      "div",
      { class: "row" },
      party.myRoomId && el("a", toTable, gettext("Back to your game")),
      round?.duplicate && round.isOver && el("a", compare, gettext("Compare the tables")),
      el("button", invite, icon("invite"), gettext("Invite friends")),
      el("button", sitOut, sitsOut ? gettext("Count me in") : gettext("Sit this one out")),
    ),
  );
}

/** @type {ButtonsFor} */
function tableButtons({ roomId, isOver, matchId }) {
  /** @type {(href: string, picture: string, label: string) => HTMLElement} */
  const link = (href, picture, label) =>
    el("a", { class: "button small", href, "data-key": href }, icon(picture), label);
  const { stage, duplicate, isOver: isRoundOver } = /** @type {PartyRound} */ (party.state.round);
  if (isOver && duplicate && !isRoundOver) return [];
  if (isOver) return [matchId && link(`/matches/${matchId}`, "list", gettext("Review the game"))];
  const otherwise = duplicate
    ? gettext("Its game is interrupted, and only the deals that it has finished count.")
    : gettext("Its game is interrupted, and nobody wins it.");
  const consequence = stage
    ? gettext("Its game is interrupted, and the next round plays it again.")
    : otherwise;
  const onclick = () => ifConfirmed(gettext("End this table"), consequence, () => party.endTable(roomId));
  return [
    !duplicate && roomId !== party.myRoomId && link(`/rooms/${roomId}/watch`, "eye", gettext("Watch")),
    mayRunRounds() &&
      el("button", { class: "button small quiet", "data-key": roomId, onclick }, gettext("End this table")),
  ];
}

/** @param {PartyState} state */
function drawMembers(state) {
  const person = peopleIn(state);
  const members = state.members.map(({ username: who, isOnline, sitsOut }) => {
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
  });
  const removed = state.removed.map(({ username: who }) =>
    personChip(person(who), {
      tone: "away",
      note: note(gettext("Let in again")),
      onclick: () => accepted(party.readmit(who)),
    }),
  );
  fill(
    byId("members"),
    el("h2", {}, gettext("Who is here"), " ", el("span", { class: "badge" }, state.members.length)),
    el("ul", { class: "people" }, members, amOrganiser() && removed),
  );
}

/** @param {PartyState} state */
function draw(state) {
  drawNow(state);
  drawMembers(state);
  drawNextRound(mayRunRounds() && state.round?.isOver !== false && state.members.length > 1);
  fill(byId("tables"), roundsOf(state, tableButtons));
  fill(byId("standings"), standingsOf(state));
  byId("tables").hidden = byId("standings").hidden = !state.round;
  byId("reset").hidden = byId("close").hidden = !amOrganiser();
  byId("members").hidden = false;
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
const { party } = await enterParty(partyId);
const drawNextRound = offerNextRound(party);
const chat = openChat({
  me: username,
  say: (message, how) => party.chat(message, how),
  named: (line) =>
    line.username && party.state.standings.some((each) => each.username === line.username)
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
byId("reset").addEventListener("click", () =>
  ifConfirmed(
    gettext("Reset the standings"),
    gettext("Everybody starts again from no points. The rounds so far stay on record."),
    () => party.reset(),
  ),
);
byId("close").addEventListener("click", () =>
  ifConfirmed(
    gettext("End the party"),
    gettext("Running games are interrupted, and everybody sees the record of the evening."),
    () => party.close(),
  ),
);
