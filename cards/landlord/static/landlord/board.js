// The board of classic Dou Dizhu: each player's last word or play lies in front of them.

import { el, fill } from "../dom.js";
import { BIG_JOKER, SMALL_JOKER } from "../doudizhu/combinations.js";
import { fan, inOrder } from "../doudizhu/faces.js";
import { cardName, rankName } from "../doudizhu/names.js";
import {
  cardCount,
  createNearSide,
  describePlay,
  FEW_CARDS,
  LAST_PLAY_MS,
  laidOut,
  refill,
  soundOf,
} from "../doudizhu/parts.js";
import { gettext, interpolate, listOf, ngettext } from "../i18n.js";
import { announce } from "../toasts.js";
import * as rules from "./combinations.js";

const BIDS = [1, 2, 3];
const REDEAL_MS = 1200;

const bidName = (points) => (points ? interpolate(gettext("Bid %(points)s"), { points }) : gettext("No bid"));
const lastCards = (count) =>
  interpolate(ngettext("%(count)s card left!", "%(count)s cards left!", count), { count });

export function describe(event, table) {
  const holes = {
    name: table.name(event.seat),
    points: event.points,
    cards: listOf((event.kitty ?? []).map(cardName)),
  };
  if (event.kind === "redeal") return gettext("Nobody bid, so the cards are dealt again.");
  if (event.kind === "landlord")
    return interpolate(gettext("%(name)s is the landlord for %(points)s, and takes: %(cards)s"), holes);
  if (event.kind !== "bid") return describePlay(event, table);
  return interpolate(
    event.points ? gettext("%(name)s bids %(points)s.") : gettext("%(name)s does not bid."),
    holes,
  );
}

export function describeOptions({ cardCounter }) {
  return [cardCounter && gettext("Card counter")];
}

/** The sum behind the scores. */
export function describeResult({ reason }, { state: { view } }) {
  if (reason !== "won") return null;
  const factors = [
    bidName(view.bid),
    view.bombs &&
      interpolate(ngettext("%(factor)s for %(count)s bomb", "%(factor)s for %(count)s bombs", view.bombs), {
        factor: 2 ** view.bombs,
        count: view.bombs,
      }),
    view.spring && gettext("2 for a spring"),
  ];
  const sentence = gettext(
    "%(sum)s makes a stake of %(stake)s. The landlord wins or loses two stakes, each peasant one.",
  );
  return interpolate(sentence, { sum: factors.filter(Boolean).join(" × "), stake: view.stake });
}

function counter(unseen) {
  const values = Object.keys(unseen)
    .map(Number)
    .sort((a, b) => b - a);
  const heading = (value) =>
    value < SMALL_JOKER
      ? el("th", {}, rankName(value))
      : el("th", { class: value === BIG_JOKER && "red", "aria-label": cardName({ value }) }, "★");
  const count = (value) => el("td", { class: !unseen[value] && "gone" }, unseen[value]);
  return el(
    "table",
    { class: "counter", "aria-label": gettext("Cards that you have not seen") },
    el("tr", {}, values.map(heading)),
    el("tr", {}, values.map(count)),
  );
}

function stakes({ kitty, bid, multiplier, phase, counter: unseen }) {
  const hidden = el(
    "div",
    { class: "kitty-backs", role: "img", "aria-label": gettext("The kitty, face down") },
    BIDS.map(() => el("i")),
  );
  return [
    el("div", { class: "kitty" }, phase === "bidding" ? hidden : kitty.length > 0 && fan(inOrder(kitty))),
    el(
      "p",
      {},
      bid ? bidName(bid) : gettext("Bidding"),
      " ",
      el("strong", { title: gettext("Multiplier") }, `×${multiplier}`),
    ),
    unseen && counter(unseen),
  ];
}

/** What lies in front of a seat. */
function spoken(view, seat) {
  const word = (text) => el("p", { class: "word" }, text);
  const play = view.plays.find((each) => each.seat === seat);
  if (view.phase === "bidding") return seat in view.bids && word(bidName(view.bids[seat]));
  return play ? laidOut(play) : view.passed.includes(seat) && word(gettext("Pass"));
}

function bidButtons(view, table) {
  const button = (points) => {
    const isOpen = table.isMyTurn && (!points || points > view.bid);
    const onclick = () => isOpen && table.move({ kind: "bid", points });
    return el(
      "button",
      {
        class: ["button", points && "brass"],
        "aria-disabled": !isOpen,
        "data-key": `bid ${points}`,
        onclick,
      },
      bidName(points),
    );
  };
  return [0, ...BIDS].map(button);
}

export function createBoard(root, table) {
  const top = el("div", { class: "stakes" });
  const near = createNearSide(table, rules);
  const bids = el("div", { class: "move-buttons bids", role: "group", "aria-label": gettext("Bidding") });
  // Play goes round to the right. A watcher has the first seat near.
  const places = ["below", "right", "left"].map((side) => {
    const [badge, said, hand] = ["badge-slot", "said", "open-hand"].map((look) => el("div", { class: look }));
    return { badge, said, hand, element: el("div", { class: ["place", side] }, badge, said, hand) };
  });
  near.moves?.element.insertBefore(bids, near.moves.hand.element);
  root.classList.add("card-table", "classic");
  root.append(
    top,
    el("div", { class: "places" }, places.map(({ element }) => element).reverse()),
    near.element,
  );

  return {
    show(event, { view }) {
      table.sound(soundOf(event));
      const left = view.counts[event.seat];
      if (event.kind === "play" && left > 0 && left <= FEW_CARDS)
        announce(`${table.name(event.seat)}: ${lastCards(left)}`);
    },
    draw({ view, events }) {
      const isBidding = view.phase === "bidding";
      const badge = (seat) => {
        const isLandlord = seat === view.landlord;
        const note = !isBidding && (isLandlord ? gettext("Landlord") : gettext("Peasant"));
        return table.badge(seat, {
          corner: cardCount(view.counts[seat]),
          note,
          tone: isLandlord ? "brass" : "plain",
        });
      };
      const warning = (seat) =>
        table.isPlaying &&
        !isBidding &&
        view.counts[seat] <= FEW_CARDS &&
        el("p", { class: "seat-status bad warning" }, lastCards(view.counts[seat]));
      table.players({ fromMe: true }).forEach(({ seat }, index) => {
        const place = places[index];
        const isMine = seat === table.seat;
        fill(place.badge, !isMine && [badge(seat), warning(seat)]);
        const hand = !isMine && view.hands?.[seat];
        // At the end, the cards that a player is left with take the place of their last play.
        const isCovered = !table.isPlaying && hand?.length > 0;
        refill(
          place.said,
          [
            view.phase,
            view.bids[seat],
            view.plays.find((each) => each.seat === seat),
            view.passed.includes(seat),
            isCovered,
          ],
          () => !isCovered && spoken(view, seat),
        );
        fill(place.hand, hand?.length > 0 && fan(inOrder(hand)));
      });
      fill(top, stakes(view));
      root.classList.toggle("bidding", isBidding);
      fill(bids, isBidding && bidButtons(view, table));
      near.draw(view, badge, table.isMyTurn && !isBidding);
      if (isBidding && table.isMyTurn && events.length) announce(gettext("Your turn to bid."));
      if (events.some(({ kind }) => kind === "redeal"))
        fill(top, el("p", {}, describe({ kind: "redeal" }, table)));
      return table.isPlaying ? events.some(({ kind }) => kind === "redeal") && REDEAL_MS : LAST_PLAY_MS;
    },
  };
}
