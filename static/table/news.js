// Telling a player what has changed at their table: by the log, a sound, a toast or a screen reader.

import { gettext, interpolate } from "../i18n.js";
import { sound } from "../sounds.js";
import { announce, toast } from "../toasts.js";
import { headline } from "./result.js";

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

export function createNews(log) {
  let before = null;

  function noteStart({ room }) {
    if (!before || room.gamesStarted === before.gamesStarted) return;
    before.gamesStarted = room.gamesStarted;
    log.mark(interpolate(gettext("Game %(number)s begins."), { number: room.gamesStarted }));
  }

  return {
    event(event, { state, seat }) {
      noteStart(state);
      log.add(event);
      if (event.auto && event.seat === seat && !before?.me?.isAutoplay) {
        toast(gettext("Your time ran out, so the clock moved for you."), "bad");
      }
    },

    state(state, company, isEntry) {
      const { room, result } = state;
      const me = company.seated.find(({ seat }) => seat === company.seat);
      if (isEntry) log.restart(state.events);
      else noteStart(state);
      if (result && (isEntry || result.matchId !== before.matchId)) {
        log.mark(headline(result, company));
        const own = result.standings.find(({ seat }) => seat === company.seat);
        if (!isEntry) sound(own && !own.won ? "lose" : "win");
      }
      if (before) {
        tellComings(before.seated, company.seated);
        if (me?.isHost && !before.me?.isHost) toast(gettext("You are the host now."));
        if (before.me && !me) toast(gettext("You are watching now."));
      }
      before = { me, seated: company.seated, gamesStarted: room.gamesStarted, matchId: result?.matchId };
    },
  };
}
