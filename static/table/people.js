// Who is in a room, from its state, each under a name that no other has.

/** @import { State } from "gamehall-client" */
/** @import { Somebody } from "./shell.js" */
/** @import { Player } from "./types.js" */
import { distinctNames } from "../names.js";

/**
 * @param {State<any>} state
 * @param {Somebody[]} others More people whose names must differ from these, such as the speakers in the chat.
 */
export function peopleOf({ room, result }, others = []) {
  const standings = result?.standings ?? [];
  const watchers = room.watchers ?? [];
  const names = distinctNames([...others, ...(room.kicked ?? []), ...standings, ...watchers, ...room.seats]);
  /**
   * @template {Somebody} P
   * @param {P} person
   */
  const named = (person) => ({
    ...person,
    name: names.get(person.username ?? "") ?? person.name ?? "",
    isHost: Boolean(person.seat) && person.seat === room.hostSeat,
  });
  /** @type {Player[]} */
  const seats = room.seats.map(named);
  // Once people come and go after a match, only its result still lists those who played it.
  /** @type {Player[]} */
  const finishers = standings.map(
    (each) => seats.find(({ seat }) => seat === each.seat) ?? { ...named(each), hasLeft: true },
  );
  return {
    named,
    seated: seats.filter((each) => !each.hasLeft),
    players: result && room.phase === "waiting" ? finishers : seats,
    watchers: watchers.map(named),
  };
}
