// What a player's legal moves mean for the table: what to ask for, and what to say of a selection.

import { gettext, interpolate, ngettext } from "../i18n.js";
import { areSame, isSame } from "./cards.js";
import { cardNames } from "./names.js";

/**
 * @import { Card, Move, View } from "./cards.js"
 * @import { Particulars, Verdict } from "./table.js"
 */

export class Turn {
  /**
   * @param {Particulars} game
   * @param {View} view
   * @param {boolean} isMine
   * @param {Move[] | null} legal Null until the server has answered, and outside one's turn.
   */
  constructor(game, view, isMine, legal = null) {
    this.game = game;
    this.view = view;
    this.isMine = isMine;
    this.legal = legal;
    this.cardMoves = legal?.filter(({ cards }) => cards) ?? [];
    /** The moves that get a button each, such as bids. */
    this.choices = legal?.filter(({ kind, cards }) => !cards && !(kind === "pass" && game.mayPass)) ?? [];
    const [first] = this.cardMoves;
    /** How many cards are to be given away, or 0 if that is not the task. */
    this.giftSize = first?.kind === "give" ? (first.cards?.length ?? 0) : 0;
    this.most = this.giftSize || game.most || Infinity;
    this.mustPass = legal?.length === 1 && legal[0].kind === "pass";
    this.takesCards =
      this.cardMoves.length > 0 || this.mustPass || [undefined, "playing", "paused"].includes(view.phase);
    this.mayPass = isMine && (legal?.some(({ kind }) => kind === "pass") ?? game.mayPass?.(view) ?? false);
  }

  get prompt() {
    if (!this.isMine || !(this.legal || this.takesCards)) return "";
    const count = this.giftSize;
    const own = this.game.prompt?.(this.view, this);
    if (own) return own;
    if (count)
      return interpolate(ngettext("Choose %(count)s card to give", "Choose %(count)s cards to give", count), {
        count,
      });
    return this.choices.some(({ kind }) => kind === "bid")
      ? gettext("Your turn to bid.")
      : gettext("Your turn");
  }

  /** @param {Card} card */
  isDimmed(card) {
    if (this.mustPass) return true;
    if (!this.cardMoves.length) return false;
    if (this.game.isUseful && !this.giftSize) return !this.game.isUseful(this.view, card, this.cardMoves);
    return !this.cardMoves.some(({ cards }) => cards?.some((each) => isSame(each, card)));
  }

  /**
   * @param {Card[]} cards
   * @returns {Verdict}
   */
  judge(cards) {
    if (!cards.length || !this.takesCards) return { text: this.prompt };
    if (this.game.judge && !this.giftSize) return this.game.judge(this.view, cards, this.legal);
    const count = this.giftSize - cards.length;
    if (count > 0)
      return {
        text: interpolate(ngettext("Choose %(count)s more card", "Choose %(count)s more cards", count), {
          count,
        }),
      };
    const text = cardNames(cards);
    if (!this.legal) return { text, moves: [{ kind: "play", cards }] };
    const moves = this.cardMoves.filter((move) => areSame(move.cards ?? [], cards));
    if (moves.length) return { text, moves };
    return { text: this.game.whyNot?.(this.view, cards) || gettext("Cannot be played now"), moves };
  }
}
