// The host's ways of making teams.

/** @import { Room, Table } from "gamehall-client" */
/** @import { GameInfo, Player } from "./types.js" */
import { gettext, interpolate } from "../i18n.js";

/**
 * @param {Room} room
 * @param {number | null} team
 */
const membersOf = ({ seats }, team) => seats.filter((each) => !each.hasLeft && each.team === team);

/** @param {Room} room */
export const teamSize = (room) => Math.floor(room.maxPlayers / room.teams.length);

/**
 * @param {GameInfo} game
 * @param {number} team
 */
export function teamName(game, team) {
  return game.teamNames[team] ?? interpolate(gettext("Team %(number)s"), { number: team });
}

/**
 * If the team is full, its newest member takes the mover's old place.
 * @param {Table} table
 * @param {Player} player
 * @param {number} team
 */
export async function moveToTeam(table, { seat, team: from }, team) {
  const members = membersOf(table.state.room, team);
  const displaced = members.length >= teamSize(table.state.room) && members[members.length - 1];
  if (displaced) await table.team(displaced.seat, null);
  await table.team(seat, team);
  if (displaced && from) await table.team(displaced.seat, from);
}

/**
 * Put everybody who has no team on the smallest.
 * @param {Table} table
 */
export async function fillTeams(table) {
  if (!table.state.room.teams.length || table.seat !== table.state.room.hostSeat) return;
  for (const { seat } of membersOf(table.state.room, null)) {
    const { room } = table.state;
    const [smallest] = [...room.teams].sort((a, b) => membersOf(room, a).length - membersOf(room, b).length);
    await table.team(seat, smallest);
  }
}
