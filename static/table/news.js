// Telling a player what has changed at their table: by the log, a sound, a toast or a screen reader.

/** @import { GameEvent, Room, State } from "gamehall-client" */
/** @import { Scene } from "./shell.js" */
/** @import { Player } from "./types.js" */
import { gettext, interpolate } from "../i18n.js";
import { sound } from "../sounds.js";
import { announce, toast } from "../toasts.js";
import { summariseOptions } from "./options.js";
import { headline } from "./result.js";

// Enough events in a row to tell one place in a match from any other.
const EVENTS_REMEMBERED = 12;

/**
 * @param {Player[]} before
 * @param {Player[]} after
 */
function tellComings(before, after) {
  const known = new Map(before.map((person) => [person.seat, person]));
  for (const person of after) {
    const earlier = known.get(person.seat);
    if (!earlier) announce(interpolate(gettext("%(name)s sits down."), person));
    else if (person.isReady && !earlier.isReady) announce(interpolate(gettext("%(name)s is ready."), person));
    known.delete(person.seat);
  }
  for (const person of known.values()) announce(interpolate(gettext("%(name)s leaves the table."), person));
}

function tellTimeout() {
  toast(gettext("Your time ran out, so the clock moved for you."), "bad");
}

/**
 * Those that follow the last ones seen. Counting would not do, as a long match's earliest events are left out.
 * @param {GameEvent[]} events
 * @param {GameEvent[]} lastSeen
 */
function eventsSince(events, lastSeen) {
  const wanted = JSON.stringify(lastSeen);
  for (let end = events.length; lastSeen.length && end >= lastSeen.length; end--) {
    if (JSON.stringify(events.slice(end - lastSeen.length, end)) === wanted) return events.slice(end);
  }
  return events;
}

/** @param {Room} room */
const rulesOf = ({ options, minPlayers, maxPlayers }) => JSON.stringify([options, minPlayers, maxPlayers]);

/** @param {ReturnType<typeof import("./log.js").openLog>} log */
export function createNews(log) {
  /** @type {{ state: State, scene: Scene } | null} */
  let before = null;
  let matchNumber = 0;
  /** @type {GameEvent[]} */
  let lastSeen = [];

  /** @param {State} state */
  function noteStart({ room }) {
    if (room.gamesStarted === matchNumber) return;
    [matchNumber, lastSeen] = [room.gamesStarted, []];
    log.mark(interpolate(gettext("Game %(number)s begins."), { number: matchNumber }));
  }

  /**
   * On entering, and after an outage, a state holds the match's events so far, or the latest thousand.
   * @param {State} state
   * @param {Scene} scene
   */
  function catchUp({ room, events }, { seat, me }) {
    const missed = eventsSince(events, room.gamesStarted === matchNumber ? lastSeen : []);
    if (seat && !me?.isAutoplay && missed.filter((event) => event.seat === seat).at(-1)?.auto) tellTimeout();
    [matchNumber, lastSeen] = [room.gamesStarted, events.slice(-EVENTS_REMEMBERED)];
    log.restart(events);
  }

  /**
   * @param {NonNullable<typeof before>} earlier
   * @param {State} state
   * @param {Scene} scene
   */
  function tellChanges(earlier, { room }, scene) {
    const [wasMe, me] = [earlier.scene.me, scene.me];
    tellComings(earlier.scene.seated, scene.seated);
    if (me?.isHost && !wasMe?.isHost) toast(gettext("You are the host now."));
    if (wasMe && !me) toast(gettext("You are watching now."));
    if (rulesOf(room) !== rulesOf(earlier.state.room) && !me?.isHost) {
      const options = summariseOptions(room, scene);
      toast(interpolate(gettext("The host has changed the table's settings: %(options)s"), { options }));
    }
  }

  return {
    /**
     * @param {GameEvent} event
     * @param {import("./table.js").BoardTable} table
     */
    event(event, { state, seat }) {
      noteStart(state);
      lastSeen = [...lastSeen.slice(1 - EVENTS_REMEMBERED), event];
      log.add(event);
      if (event.auto && seat && event.seat === seat && !before?.scene.me?.isAutoplay) tellTimeout();
    },

    /**
     * @param {State} state
     * @param {Scene} scene
     * @param {boolean} isEntry
     */
    state(state, scene, isEntry) {
      const { result } = state;
      if (isEntry) catchUp(state, scene);
      else noteStart(state);
      if (result && (isEntry || result.matchId !== before?.state.result?.matchId)) {
        log.mark(headline(result, scene));
        const own = result.standings.find(({ seat }) => seat === scene.seat);
        if (!isEntry) sound(own && !own.won ? "lose" : "win");
      }
      if (before) tellChanges(before, state, scene);
      before = { state, scene };
    },
  };
}
