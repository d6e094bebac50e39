// The `table` that a board is given: the state being drawn, its players, and the way to make a move.

/** @import { GameEvent, Move, State } from "gamehall-client" */
/** @import { BoardOptions } from "./shell.js" */
/** @import { GameInfo, Player } from "./types.js" */
import { accepted } from "../hall.js";
import { gettext } from "../i18n.js";
import { DOUBLE_TAP_MS } from "../once.js";
import { sound } from "../sounds.js";
import { peopleOf } from "./people.js";
import { seatBadge } from "./seat.js";

export class BoardTable {
  /** @type {State<any>} It is set before a board is made. */
  state = /** @type {any} */ (null);
  /** @type {GameEvent[]} The match's events, as far as they have been shown. */
  events = [];

  #options;
  /** @type {Player[]} */
  #players = [];
  #isMoving = false;

  /**
   * @param {GameInfo} game
   * @param {BoardOptions & Required<Pick<BoardOptions, "mode" | "now">> & {
   *   element: HTMLElement,
   *   clock: ReturnType<typeof import("./clock.js").createClock>,
   *   pacing: ReturnType<typeof import("./pacing.js").createPacing>,
   * }} options
   */
  constructor(game, options) {
    this.game = game;
    this.mode = options.mode;
    this.now = options.now;
    /** In a replay, all of its steps. */
    this.steps = options.steps;
    this.#options = options;
  }

  /** @param {State<any>} state */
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
    return this.mode === "play" && this.isPlaying && this.state.toMove.includes(this.seat ?? "");
  }

  get mayHint() {
    return Boolean(this.#options.source?.advice) && !this.state.room.rated && !this.state.room.isDuplicate;
  }

  players({ fromMe = false } = {}) {
    const first = fromMe
      ? Math.max(
          0,
          this.#players.findIndex(({ seat }) => seat === this.seat),
        )
      : 0;
    return [...this.#players.slice(first), ...this.#players.slice(0, first)];
  }

  /** @param {string | null | undefined} seat */
  player(seat) {
    return this.#players.find((each) => each.seat === seat);
  }

  /** @param {string | null | undefined} seat */
  name(seat) {
    return this.player(seat)?.name ?? gettext("Somebody");
  }

  /**
   * @param {string} seat
   * @param {import("./seat.js").BadgeLook & { plain?: boolean }} look
   */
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

  /** @param {string} name */
  sound(name) {
    if (this.mode === "play") sound(name);
  }

  skip() {
    this.#options.pacing.skip();
  }

  /** @param {Move} move */
  async move(move) {
    const { source } = this.#options;
    if (this.#isMoving || !source) return false;
    this.#setMoving(true);
    const sentAt = Date.now();
    try {
      return await accepted(source.move(move, { version: this.state.version }));
    } finally {
      // An opponent who answers at once can give the turn back between the two taps of a double tap.
      setTimeout(() => this.#setMoving(false), sentAt + DOUBLE_TAP_MS - Date.now());
    }
  }

  async legal() {
    const asked = this.#options.source?.legal?.();
    return asked && (await accepted(asked)) ? asked : [];
  }

  async hint() {
    return (await this.advice())?.move ?? null;
  }

  /** The hint with its reason, as `{ move, text }`, or null if it was refused. */
  async advice() {
    const asked = this.#options.source?.advice?.();
    return asked && (await accepted(asked)) ? asked : null;
  }

  /** @param {Move} gesture */
  gesture(gesture) {
    return this.#options.source?.gesture?.(gesture) ?? false;
  }

  /** @param {boolean} isMoving */
  #setMoving(isMoving) {
    this.#isMoving = isMoving;
    const root = this.#options.element.querySelector(".board");
    if (isMoving) root?.setAttribute("aria-busy", "true");
    else root?.removeAttribute("aria-busy");
  }
}
