// Taking a browser into its party, to its own table when a round seats it, and out again.

/** @import { Party } from "gamehall-client" */
import { hall } from "../hall.js";

/** @param {string} partyId The server sends a member there, and anybody else to the way in or the record. */
export const openPartyPage = (partyId) => location.replace(`/parties/${partyId}`);

/**
 * Resolves once the party is shown, with the password that it took.
 * @param {string} partyId
 * @param {(refusal?: string) => Promise<string>} [askPassword] For a page that needs no membership.
 * @param {string} [password]
 * @returns {Promise<{ party: Party, password?: string }>}
 */
export async function enterParty(partyId, askPassword, password) {
  try {
    const party = await hall.enterParty(partyId, { password, changes: true });
    party.on("party.removed", () => openPartyPage(partyId));
    return { party, password };
  } catch (/** @type {any} */ { code, text }) {
    if (askPassword && (code === "wrong_password" || code === "rate_limited")) {
      return enterParty(partyId, askPassword, await askPassword(password && text));
    }
    if (code === "party_not_found" || code === "wrong_password") openPartyPage(partyId);
    if (code !== "unreachable") await new Promise((resolve) => hall.on("hello", resolve));
    return enterParty(partyId, askPassword, password);
  }
}

/**
 * Somebody who has left their table is still listed there, so their seat is checked first.
 * @param {Party} party
 * @param {string | null} except The id of a table not to go to.
 */
export function goWhenSeated(party, except) {
  let checked = except;
  party.on(party.you ? "party.you" : "party", async () => {
    const roomId = party.myRoomId;
    if (!roomId || roomId === checked) return;
    const account = await hall.account().catch(() => null);
    if (account) checked = roomId;
    if (account?.seat?.roomId !== roomId) return;
    // Going back must show the party, and not bring its member here again.
    history.replaceState(null, "", `/parties/${party.id}?stay=${roomId}`);
    location.assign(`/rooms/${roomId}`);
  });
}
