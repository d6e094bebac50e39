// Taking a browser into its party, to its own table when a round seats it, and out again.

import { hall } from "../hall.js";

/** `askPassword(refusal)` is for a page that no member need open. The server says where anybody else belongs. */
export async function enterParty(partyId, askPassword, password) {
  const askTheServer = () => location.replace(`/parties/${partyId}`);
  try {
    const party = await hall.enterParty(partyId, { password });
    party.on("party.removed", askTheServer);
    return party;
  } catch ({ code, text }) {
    if (askPassword && (code === "wrong_password" || code === "rate_limited")) {
      return enterParty(partyId, askPassword, await askPassword(password && text));
    }
    if (code === "party_not_found" || code === "wrong_password") askTheServer();
    if (code !== "unreachable") await new Promise((resolve) => hall.on("hello", resolve));
    return enterParty(partyId, askPassword, password);
  }
}

/** `here` is a table to stay away from. Somebody who has left theirs is still listed there, so the seat is checked. */
export function goWhenSeated(party, here) {
  let checked = here;
  party.on("party", async () => {
    const roomId = party.myRoomId;
    if (!roomId || roomId === checked) return;
    const account = await hall.account().catch(() => null);
    if (account) checked = roomId;
    if (account?.seat?.roomId === roomId) location.assign(`/rooms/${roomId}`);
  });
}
