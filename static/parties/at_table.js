// A party as seen from one of its tables: on to the next round's table, and back to the party after a result.

/** @import { PartyYou, Table } from "gamehall-client" */
import { byId, el, fill, find, icon } from "../dom.js";
import { hall } from "../hall.js";
import { gettext } from "../i18n.js";
import { overruleHeadline } from "../table/result.js";
import { toast } from "../toasts.js";
import { duplicateVerdict } from "./points.js";
import { goWhenSeated, openPartyPage } from "./travel.js";

const RESULT_SHOWN_MS = 10_000;
const RETRY_MS = 2000;

const isBusy = () => document.querySelector("dialog[open]") || find(byId("chat-form"), "input").value;

/**
 * Where the party's verdict differs from what the table shows.
 * @param {PartyYou} you
 * @param {Table} table
 */
function verdict({ outcome, share }, { state: { result, you } }) {
  if (outcome === "played") return duplicateVerdict(share);
  if (outcome === "void") return gettext("This table was ended with no result. The party goes on.");
  const wonTheGame = result?.standings.some(({ seat, won }) => won && seat === you.seat);
  return outcome === "won" && !wonTheGame
    ? gettext("An opponent did not stay, so the point is yours.")
    : null;
}

/** @param {Table} table */
export async function followParty(table) {
  const partyId = /** @type {string} */ (table.state.room.partyId);
  // A stranger may watch an unlocked party's table, and is left there.
  const party = await hall.enterParty(partyId, { brief: true }).catch(() => null);
  if (!party?.you?.isMember) return;
  const href = `/parties/${partyId}`;
  const ownRound = table.seat && party.you.round;
  let isLeaving = false;

  function goBackSoon() {
    if (isLeaving) return;
    isLeaving = true;
    // A toast would cover the banner, which leads back too.
    const warn = () => byId("connection").hasChildNodes() || toast(gettext("Back to the party in a moment…"));
    setTimeout(warn, RESULT_SHOWN_MS * 0.7);
    setTimeout(
      () => setInterval(() => isBusy() || location.assign(href), RETRY_MS),
      RESULT_SHOWN_MS - RETRY_MS,
    );
  }

  goWhenSeated(party, table.id);
  party.on("party.removed", () => openPartyPage(partyId));
  party.on("party.you", (you) => {
    const sentence = you.round === ownRound && verdict(you, table);
    if (!sentence) return;
    if (you.outcome === "won") overruleHeadline(gettext("You win by walkover"));
    const back = el("a", { class: "button small", href }, gettext("Back to the party"));
    fill(byId("connection"), el("p", {}, icon(you.outcome === "won" ? "trophy" : "flag"), sentence, back));
  });
  table.on("state", ({ result }) => result && goBackSoon());
  table.on("removed", goBackSoon);
}
