// The people on a table's or a party's invitation sheet. It is loaded when the sheet first opens.

import { byId, pageData } from "../dom.js";
import { hall } from "../hall.js";
import { peopleList } from "./list.js";

const { roomId, partyId } = pageData("room-data");
// Few, so that the QR code stays on a phone's screen.
const show = peopleList(byId("people-list"), 3);

// On a slow line, the sheet can be open before the page has entered its room or party.
if (!(roomId ? hall.table : hall.party)?.state)
  await new Promise((resolve) => hall.on(roomId ? "state" : "party", resolve));

/** Those who are here already are left out. A watcher cannot invite anybody. */
export async function refresh() {
  const mayInvite = partyId || hall.table?.seat;
  const reply = mayInvite && (await hall.people().catch(() => null));
  const here = [...(hall.table?.state?.room.seats ?? []), ...(hall.party?.state?.members ?? [])];
  /** @type {import("gamehall-client").KnownPerson[]} */
  const people = reply?.people ?? [];
  const absent = people.filter(({ username }) => !here.some((each) => each.username === username));
  show(absent, roomId ? { room: roomId } : { party: partyId });
  byId("known-people").hidden = !absent.length;
}
