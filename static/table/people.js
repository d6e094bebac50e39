// Who is in a room, from its state, each under a name that no other has.

import { distinctNames } from "../names.js";

/** `others` are more people whose names must differ from these, such as the speakers in the chat. */
export function peopleOf({ room, result }, others = []) {
  const standings = result?.standings ?? [];
  const watchers = room.watchers ?? [];
  const names = distinctNames([...others, ...(room.kicked ?? []), ...standings, ...watchers, ...room.seats]);
  const named = (person) => ({
    ...person,
    name: names.get(person.username) ?? person.name,
    isHost: Boolean(person.seat) && person.seat === room.hostSeat,
  });
  const seats = room.seats.map(named);
  const inSeat = (seat) => seats.find((each) => each.seat === seat);
  // Once people come and go after a match, only its result still lists those who played it.
  const finishers = standings.map((each) => inSeat(each.seat) ?? { ...named(each), hasLeft: true });
  return {
    named,
    seated: seats.filter((each) => !each.hasLeft),
    players: result && room.phase === "waiting" ? finishers : seats,
    watchers: watchers.map(named),
  };
}
