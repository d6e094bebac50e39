// What differs between a player and a watcher: the address, the menu and the bar under the board.

/** @import { State, Table } from "gamehall-client" */
/** @import { Scene } from "./shell.js" */
/** @import { GameInfo } from "./types.js" */
import { byId, el, fill, icon, sentence } from "../dom.js";
import { accepted, hall } from "../hall.js";
import { gettext, interpolate, listOf, ngettext } from "../i18n.js";
import { once } from "../once.js";

const [bar, visitorForm] = [byId("role-bar"), byId("seat-request")];

/**
 * @param {string} look
 * @param {string} label
 * @param {() => unknown} onclick
 */
const button = (look, label, onclick) =>
  el("button", { class: ["button small", look], "data-key": "role", onclick }, label);

/**
 * @param {Table} table
 * @param {State} state
 */
function watcherBar(table, { room, you }) {
  if (room.partyId) {
    return el(
      "a",
      { class: "button small on-felt", href: `/parties/${room.partyId}` },
      gettext("Back to the party"),
    );
  }
  if (!hall.me.username) return visitorForm;
  if (!you.wantsSeat) return button("brass", gettext("Take the next free seat"), () => accepted(table.sit()));
  return [
    el("p", { role: "status" }, gettext("You will be seated as soon as a seat is free.")),
    button("on-felt", gettext("Just watch"), () => accepted(table.sit(false))),
  ];
}

/** @param {Table} table */
function autoplayBar(table) {
  return [
    el("p", { role: "status" }, gettext("The bot is playing for you.")),
    button("brass", gettext("Take over"), () => accepted(table.autoplay(false))),
  ];
}

/** @param {{ name: string }[]} watchers */
function drawWatchers(watchers) {
  const names = watchers.filter(({ name }) => name).map(({ name }) => name);
  const count = watchers.length - names.length;
  if (count) names.push(interpolate(ngettext("%(count)s visitor", "%(count)s visitors", count), { count }));
  const text = interpolate(gettext("Watching: %(names)s"), { names: listOf(names) });
  fill(byId("watchers"), watchers.length > 0 && [icon("eye"), sentence(text)]);
  fill(
    byId("audience"),
    watchers.length > 0 &&
      el("span", { role: "img", "aria-label": text, title: text }, icon("eye"), watchers.length),
  );
}

/**
 * @param {Table} table
 * @param {GameInfo} game
 * @returns {(state: State, scene: Scene) => void}
 */
export function followRole(table, game) {
  byId("stand").addEventListener(
    "click",
    once(() => accepted(table.stand())),
  );
  byId("autoplay").addEventListener(
    "click",
    once(() => accepted(table.autoplay())),
  );

  return (state, { seated, watchers, me }) => {
    const { room } = state;
    const isPlaying = room.phase === "playing";
    const address = `/rooms/${room.roomId}${me ? "" : "/watch"}`;
    if (location.pathname + location.search !== address) history.replaceState(null, "", address);
    const hasCompany = seated.some((each) => each !== me && !each.isBot);
    byId("stand").hidden = !me || isPlaying || !hasCompany || Boolean(room.partyId) || game.isPlain;
    const mayAsk = game.hasTurns && !room.rated && !room.isDuplicate;
    byId("autoplay").hidden = !me || !isPlaying || !mayAsk || Boolean(me.isAutoplay);
    byId("settings-opener").hidden = !me?.isHost || isPlaying;
    byId("watching").hidden = Boolean(me);
    const contents = me ? me.isAutoplay && autoplayBar(table) : watcherBar(table, state);
    // A visitor may be typing their name into it.
    if (contents !== bar.firstElementChild) fill(bar, contents);
    drawWatchers(watchers);
  };
}
