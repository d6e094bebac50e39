// What the scripts of a table's page pass to each other. What a game's board sees is in types.d.ts.

import type { GameEvent, Move, Seat, State } from "gamehall-client";
import type { BoardTable } from "./table.js";
import type { GameInfo, Player } from "./types.js";

/** One of a game's labelled options, from `rooms.pages.options`. */
export type Option = { name: string; label: string; default: unknown; choices: Record<string, string> };

/** Anybody who is named on a page: a player, a watcher or a speaker. */
export type Somebody = { username: string | null; name: string | null; seat?: string | null };
export type Person = Partial<Omit<Seat, "seat" | "username">> & {
  name: string;
  username?: string | null;
  seat?: string | null;
  isHost?: boolean;
};

/** Where a board's moves go: the client's table, or a puzzle. */
export interface MoveSource {
  move(move: Move, how: { version: number }): Promise<unknown>;
  legal?(): Promise<Move[]>;
  advice?(): Promise<{ move: Move; text?: string | null }>;
  gesture?(gesture: Move): boolean;
}

export interface BoardOptions {
  mode?: "play" | "watch" | "replay";
  /** The server's time. */
  now?: () => number;
  source?: MoveSource;
  /** In a replay, all of its steps. */
  steps?: any[];
  /** More people whose names must differ from the players'. */
  others?: () => Somebody[];
  /** Hears of each event as it is shown. */
  onEvent?: (event: GameEvent, table: BoardTable) => void;
  /** Hears of each state once it is shown. */
  onState?: (state: State<any>, how: { isEntry: boolean }) => void;
  /** Hears of a tap on a seat. */
  onPerson?: (person: Person) => void;
}

/** What each part round the board is drawn from, beside the state. */
export type Scene = ReturnType<typeof import("./people.js").peopleOf> & {
  game: GameInfo;
  board: Awaited<ReturnType<typeof import("./board.js").mountBoard>>;
  /** The viewer's seat, and the viewer in it. */
  seat: string | null;
  me: Player | undefined;
  onPerson: (person: Person) => void;
};
