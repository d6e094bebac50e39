// The `table` that a board is given: the state being drawn, its players, and the way to make a move.

import { accepted } from "../hall.js";
import { gettext } from "../i18n.js";
import { sound } from "../sounds.js";
import { peopleOf } from "./people.js";
import { seatBadge } from "./seat.js";

// An opponent who answers at once can give the turn back between the two taps of a double tap.
const DOUBLE_TAP_MS = 400;

export class BoardTable {
  state = null;
  /** The match's events so far, as far as they have been shown. */
  events = [];

  #options;
  #players = [];
  #isMoving = false;

  /** The options are those of `mountBoard`, with its `element`, `clock` and `pacing`. */
  constructor(game, options) {
    this.game = game;
    this.mode = options.mode;
    this.now = options.now;
    /** In a replay, all of its steps. */
    this.steps = options.steps;
    this.#options = options;
  }

  turnTo(state) {
    this.state = state;
    this.#players = peopleOf(state, this.#options.others?.()).players;
  }

  get seat() {
    return this.player(this.state.you?.seat)?.seat ?? null;
  }

  get isPlaying() {
    return this.state.room.phase === "playing";
  }

  get isMyTurn() {
    return this.mode === "play" && this.isPlaying && this.state.toMove.includes(this.seat);
  }

  get mayHint() {
    return Boolean(this.#options.source?.advice) && !this.state.room.rated;
  }

  players({ fromMe = false } = {}) {
    const first = fromMe ? Math.max(0, this.#players.indexOf(this.player(this.seat))) : 0;
    return [...this.#players.slice(first), ...this.#players.slice(0, first)];
  }

  player(seat) {
    return this.#players.find((each) => each.seat === seat);
  }

  name(seat) {
    return this.player(seat)?.name ?? gettext("Somebody");
  }

  badge(seat, { plain = false, ...look } = {}) {
    const person = this.player(seat) ?? { seat, name: this.name(seat) };
    const isToMove = this.isPlaying && this.state.toMove.includes(seat);
    const { onPerson } = this.#options;
    const onChoose = onPerson && !plain ? () => onPerson(person) : null;
    return seatBadge(person, { ...look, isToMove, ring: isToMove && this.clock(), onChoose });
  }

  clock() {
    return this.#options.clock.ring();
  }

  sound(name) {
    if (this.mode === "play") sound(name);
  }

  skip() {
    this.#options.pacing.skip();
  }

  async move(move) {
    if (this.#isMoving) return false;
    this.#setMoving(true);
    const sentAt = Date.now();
    try {
      return await accepted(this.#options.source.move(move, { version: this.state.version }));
    } finally {
      setTimeout(() => this.#setMoving(false), sentAt + DOUBLE_TAP_MS - Date.now());
    }
  }

  async legal() {
    const asked = this.#options.source.legal();
    return (await accepted(asked)) ? asked : [];
  }

  async hint() {
    return (await this.advice())?.move ?? null;
  }

  /** The hint with its reason, as `{ move, text }`, or null if it was refused. */
  async advice() {
    const asked = this.#options.source.advice();
    return (await accepted(asked)) ? asked : null;
  }

  gesture(gesture) {
    return this.#options.source.gesture(gesture);
  }

  #setMoving(isMoving) {
    this.#isMoving = isMoving;
    const root = this.#options.element.querySelector(".board");
    if (isMoving) root?.setAttribute("aria-busy", true);
    else root?.removeAttribute("aria-busy");
  }
}
