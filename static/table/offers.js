// The buttons between games: getting ready, and what a host, a player or a watcher may do meanwhile.

/** @import { State, Table } from "gamehall-client" */
/** @import { Scene } from "./shell.js" */
/** @import { Player } from "./types.js" */
import { confirmed } from "../dialogs.js";
import { el, icon } from "../dom.js";
import { accepted } from "../hall.js";
import { gettext, interpolate, listOf } from "../i18n.js";
import { fillTeams } from "./teams.js";

/**
 * @param {string} picture
 * @param {string} label
 * @param {import("../dom.js").Attributes} attributes
 */
function offer(picture, label, attributes) {
  const look = { class: "button small on-felt", "data-key": picture, ...attributes };
  return el(attributes.href ? "a" : "button", look, icon(picture), label);
}

/**
 * @param {Table} table
 * @param {Player[]} slow
 */
async function start(table, slow) {
  const names = listOf(slow.map(({ name }) => name));
  const text = table.state.room.startsWhenReady
    ? interpolate(gettext("Not ready, and so will watch this game: %(names)s."), { names })
    : interpolate(gettext("Not ready yet: %(names)s."), { names });
  const action = gettext("Start now");
  if (await confirmed({ title: action, text, action }))
    await accepted(fillTeams(table).then(() => table.start()));
}

/**
 * The one button that most people want next.
 * @param {Table} table
 * @param {State} state
 * @param {Player | undefined} me
 */
export function mainOffer(table, { room, result }, me) {
  const look = { class: ["button main-offer", me?.isReady ? "on-felt" : "brass"], "data-key": "ready" };
  if (room.partyId) {
    return result && el("a", { ...look, href: `/parties/${room.partyId}` }, gettext("Back to the party"));
  }
  if (!me) return null;
  const onclick = () =>
    accepted(me.isReady ? table.ready(false) : fillTeams(table).then(() => table.ready()));
  const invitation = result ? gettext("Play again") : gettext("I am ready");
  return el("button", { ...look, onclick }, me.isReady ? gettext("Wait, I am not ready") : invitation);
}

/**
 * @param {Table} table
 * @param {State} state
 * @param {Scene} scene
 */
export function otherOffers(table, { room, result }, { game, me, seated }) {
  const hasRoom = !room.partyId && seated.length < room.maxPlayers;
  const slow = seated.filter((each) => each !== me && !each.isReady);
  const dealtIn = seated.length - (room.startsWhenReady ? slow.length : 0);
  const hosts = me?.isHost && !game.isPlain;
  const addBot = () => accepted(table.addBot().then(() => fillTeams(table)));
  const review = game.hasCoach ? "/review" : "";
  const lacksTeam = room.teams.length > 0 && seated.some(({ team }) => team === null);
  return el(
    "div",
    { class: "row offers" },
    hasRoom && offer("invite", gettext("Invite friends"), { "data-opens": "invite-dialog" }),
    hosts && hasRoom && game.hasBots && offer("bot", gettext("Add a bot"), { onclick: addBot }),
    hosts &&
      lacksTeam &&
      offer("people", gettext("Pick the teams"), { onclick: () => accepted(fillTeams(table)) }),
    hosts &&
      slow.length > 0 &&
      dealtIn >= room.minPlayers &&
      offer("play", gettext("Start now"), { onclick: () => start(table, slow) }),
    me?.isHost && !result && offer("sliders", gettext("Table settings"), { "data-opens": "settings-dialog" }),
    result && offer("eye", gettext("Review the game"), { href: `/matches/${result.matchId}${review}` }),
  );
}
