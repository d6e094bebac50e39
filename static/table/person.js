// What can be done about one person: the host's powers, their profile, a report and a block.

/** @import { Table } from "gamehall-client" */
/** @import { Person } from "./shell.js" */
/** @import { GameInfo, Player } from "./types.js" */
/** @import { MenuItem } from "../club/moderation.js" */
import { openPersonMenu } from "../club/moderation.js";
import { confirmed } from "../dialogs.js";
import { accepted } from "../hall.js";
import { gettext, interpolate } from "../i18n.js";
import { peopleOf } from "./people.js";
import { moveToTeam, teamName } from "./teams.js";

/**
 * @param {Table} table
 * @param {Player} person
 */
async function remove(table, person) {
  const text = person.isAbsent
    ? gettext(
        "They have been away for a while. Their seat is freed, and they can come back if there is room.",
      )
    : gettext("They cannot come back to this room, unless you let them in again in the table's settings.");
  const question = {
    title: interpolate(gettext("Remove %(name)s"), person),
    text,
    action: gettext("Remove"),
  };
  if (person.isBot || (await confirmed(question))) await accepted(table.kick(person.seat));
}

/**
 * @param {Table} table
 * @param {GameInfo} game
 * @param {Player} person
 * @returns {(MenuItem | false | null | undefined)[]}
 */
function seatActions(table, game, person) {
  const { room } = table.state;
  if (room.phase === "playing" || !table.seat || person.hasLeft) return [];
  const [amHost, isMe] = [table.seat === room.hostSeat, table.seat === person.seat];
  const teams = amHost ? room.teams.filter((team) => team !== person.team) : [];
  const mayRemove = !isMe && room.hostSeat !== null && (amHost || person.isAbsent);
  return [
    ...teams.map(
      /** @returns {MenuItem} */ (team) => [
        "people",
        interpolate(gettext("Move to %(team)s"), { team: teamName(game, team) }),
        () => accepted(moveToTeam(table, person, team)),
      ],
    ),
    amHost &&
      !isMe &&
      !person.isBot && ["crown", gettext("Make host"), () => accepted(table.transfer(person.seat))],
    mayRemove && ["close", gettext("Remove from the table"), () => remove(table, person)],
  ];
}

/**
 * Returns the function that opens somebody's menu.
 * @param {Table} table
 * @param {GameInfo} game
 * @param {(username: string) => void} onBlocked
 * @returns {(chosen: Person) => void}
 */
export function personMenus(table, game, onBlocked) {
  return (chosen) => {
    const held = peopleOf(table.state).seated.find((each) => each.username === chosen.username);
    const person = held && { ...held, name: chosen.name };
    openPersonMenu(person ?? { ...chosen, seat: null }, {
      actions: person ? seatActions(table, game, person) : [],
      place: { roomId: table.id },
      onBlocked,
    });
  };
}
