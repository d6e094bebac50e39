// What a game's board.js is given, and what it exports. `G` is the game's id, such as "landlord".

import type { GameEvent, Games, Json, Move, Result, Seat, State } from "gamehall-client";

/** The shapes of a game that `make shapes` does not know, such as a plug-in. */
export type AnyGame = { view: Json; move: Move; event: GameEvent; gesture: Move; signal: Move };
/** A built-in game's id, or an object type with those of `AnyGame`'s fields that it wants to narrow. */
export type Game = keyof Games | Partial<Record<keyof AnyGame, object>>;
type Shape<G extends Game, Role extends keyof AnyGame> =
  (G extends keyof Games ? Games[G] : G) extends Record<Role, infer Own> ? Own : AnyGame[Role];

export type ViewOf<G extends Game> = Shape<G, "view">;
export type MoveOf<G extends Game> = Shape<G, "move">;
export type EventOf<G extends Game> = Shape<G, "event">;
export type SignalOf<G extends Game> = Shape<G, "signal">;

/** A state with a view. A board is never drawn before the first deal. */
export type BoardState<G extends Game = AnyGame> = State<ViewOf<G>, EventOf<G>> & { view: ViewOf<G> };

/** A seat, under a name that nobody else at the table has. */
export type Player = Pick<Seat, "seat" | "name"> & Partial<Seat> & { isHost?: boolean };

/** What `board_data` tells a page about a game. */
export interface GameInfo {
  id: string;
  title: string;
  script: string;
  style: string;
  isPlain: boolean;
  hasBots: boolean;
  hasCoach: boolean;
  hasTurns: boolean;
  isRealtime: boolean;
  stats: [key: string, heading: string][];
  teamNames: Record<string, string>;
  sideNames: Record<string, string>;
}

export interface BadgeLook {
  /** A few words under the name, and their colour. */
  note?: string | false | null;
  tone?: string;
  /** Pinned to the player's picture. */
  corner?: Node | false | null;
  /** The name is not a button. */
  plain?: boolean;
}

/** One moment of a replay. */
export interface ReplayStep<G extends Game = AnyGame> {
  /** In Unix milliseconds. */
  at: number;
  state: BoardState<G>;
}

export interface BoardTable<G extends Game = AnyGame> {
  readonly game: GameInfo;
  readonly mode: "play" | "watch" | "replay";
  /** The state being drawn. */
  readonly state: BoardState<G>;
  /** The match's events, as far as they have been shown. */
  readonly events: EventOf<G>[];
  /** In a replay, all of its steps. */
  readonly steps?: ReplayStep<G>[];
  readonly seat: string | null;
  readonly isPlaying: boolean;
  readonly isMyTurn: boolean;
  readonly mayHint: boolean;
  /** The server's clock, in Unix milliseconds. */
  now(): number;
  players(order?: { fromMe?: boolean }): Player[];
  player(seat: string | null | undefined): Player | undefined;
  name(seat: string | null | undefined): string;
  badge(seat: string, look?: BadgeLook): HTMLElement;
  clock(): Element | null;
  sound(name: string): void;
  /** Draw at once all the states that wait behind a pause. */
  skip(): void;
  /** Resolves to whether the server took the move. A refusal is shown to the player. */
  move(move: MoveOf<G>): Promise<boolean>;
  legal(): Promise<MoveOf<G>[]>;
  hint(): Promise<MoveOf<G> | null>;
  /** The hint with its reason. */
  advice(): Promise<{ move: MoveOf<G>; text?: string | null } | null>;
  gesture(gesture: Shape<G, "gesture">): boolean;
}

export interface Board<G extends Game = AnyGame> {
  /** May return a pause in milliseconds, which the next state waits for. */
  draw(state: BoardState<G>, how: { isEntry: boolean }): number | undefined | void;
  /** Called for each new event, before its state is drawn. */
  show?(event: EventOf<G>, state: BoardState<G>): void;
  signal?(signal: SignalOf<G>): void;
  /** Point out a move until the next state, or nothing for null. */
  showMove?(move: MoveOf<G> | null, how?: { seat?: string; text?: string }): void;
  /** In the replay of a real-time game: show a moment between two steps. */
  seek?(time: number): void;
  close?(): void;
}

/** The exports of board.js. */
export interface BoardScript<G extends Game = AnyGame> {
  createBoard(root: HTMLElement, table: BoardTable<G>): Board<G>;
  describe?(event: EventOf<G>, table: BoardTable<G>): string | null | undefined;
  describeOptions?(options: Json): (string | false | null)[];
  describeResult?(result: Result, table: BoardTable<G>): string | Node | null | undefined;
}
