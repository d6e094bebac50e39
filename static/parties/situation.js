// A member's situation in two sentences: what the latest round came to for them, and what comes next.

/** @import { PartyState } from "gamehall-client" */
import { gettext } from "../i18n.js";
import { naming, peopleIn } from "./parts.js";
import { duplicateVerdict } from "./points.js";

/** @type {(party: PartyState, me: string) => boolean} */
function isKnockedOut({ bracket: [first], contenders }, me) {
  const entered = first && [...first.byes, ...first.tables.flatMap(({ usernames }) => usernames)];
  return entered?.includes(me) && !contenders.includes(me);
}

/** @type {(party: PartyState, me: string) => string | null} */
export function whatHappened(party, me) {
  const { round, champion, contenders } = party;
  if (!round || champion) return null;
  const table = round.tables.find(({ usernames }) => usernames.includes(me));
  if (table && !table.isOver) return gettext("Your table is playing.");
  if (isKnockedOut(party, me)) return gettext("You are out of the knockout, and play again when it is over.");
  if (table?.forfeits.includes(me)) return gettext("You missed your game or left it, so it counts as lost.");
  if (table?.isVoid) {
    return contenders.includes(me)
      ? gettext("Your table was ended with no result. You will play it again.")
      : gettext("Your table was ended with no result. You play again in the next round.");
  }
  if (round.byes.includes(me) && !round.forfeits.includes(me)) {
    return round.duplicate
      ? gettext("You have a bye: half a point without playing.")
      : gettext("You have a bye: a point without playing.");
  }
  if (table && round.duplicate) return duplicateVerdict(table.shares[table.usernames.indexOf(me)]);
  if (contenders.includes(me)) return gettext("You are through to the next round.");
  if (contenders.length > 1) return gettext("A knockout is under way. You play when it is over.");
  return table?.winners.includes(me) ? gettext("You won your game.") : null;
}

/** @type {(party: PartyState, me: string) => string | null} */
export function whatNext(party, me) {
  const { round, organiser, isOrganiserAway, members } = party;
  const person = peopleIn(party);
  if (round && !round.isOver) {
    const isPlaying = round.tables.some(({ usernames, isOver }) => !isOver && usernames.includes(me));
    if (isPlaying) return null;
    return round.duplicate
      ? gettext(
          "Every table has the same cards, so none can be watched. Once you have finished, those still playing read your chat only afterwards.",
        )
      : gettext("A round is being played. You can watch any table.");
  }
  if (organiser === me || isOrganiserAway) {
    return members.length > 1
      ? gettext("Pick a game, and start the round.")
      : gettext("Invite your friends. One link does for the whole evening.");
  }
  return person(me).sitsOut
    ? gettext("You are sitting out.")
    : naming(gettext("%(name)s is picking the next game."), person(organiser));
}
