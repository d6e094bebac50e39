import type { ChatLine, HeldSeat, Move, PartyState, Person, RoundPreview, Seating, State, Ticket } from "./shapes.js";

export type * from "./shapes.js";

type Json = Record<string, unknown>;
/** Stops the listening. */
type Stop = () => void;
type Lock = { password?: string };
/** The game's own options stand beside these. */
type Settings = Lock & { roomName?: string; minPlayers?: number; maxPlayers?: number } & Json;
type NewRound = { gameId: string; seating?: Seating; tableSize?: number; tables?: string[][]; byes?: string[] } & Json;

export type Status =
  | "idle" | "connecting" | "open" | "reconnecting" | "restarting" | "closed" | "unauthorized" | "banned" | "replaced";

/** Give a `token`, a `username` and `password`, or a `name` for a new guest. With none, it can only watch. */
export function connect(
  url: string,
  options?: { token?: string; name?: string; username?: string; password?: string; patienceMs?: number },
): Promise<Hall>;

export class Refusal extends Error {
  /** The server's stable code, or `unreachable`. */
  code: string;
  /** The message in the reader's language. */
  text: string;
  /** The HTTP status, if it came over REST. */
  status: number | null;
}

export interface Hall {
  readonly url: string;
  readonly token: string | null;
  readonly status: Status;
  readonly me: { username: string | null; name: string | null; seat: HeldSeat | null };
  readonly table: Table | null;
  readonly party: Party | null;
  on(type: "status", listener: (status: Status) => unknown): Stop;
  on(type: "announcement", listener: (announcement: { text: string }) => unknown): Stop;
  on(type: string, listener: (data: Json) => unknown): Stop;
  close(): void;
  /** The server's clock, in Unix milliseconds. */
  now(): number;
  /** Any command of /ws/play. */
  request<Answer = Json>(type: string, data?: Json): Promise<Answer>;
  /** Any route under /api/. */
  api<Answer = Json>(method: string, route: string, body?: Json): Promise<Answer>;

  create<View = Json>(settings?: Settings & { gameId?: string }): Promise<Table<View>>;
  enter<View = Json>(room: string, lock?: Lock): Promise<Table<View>>;
  watch<View = Json>(room: string, lock?: Lock): Promise<Table<View>>;
  queue(gameId: string, options?: { bots?: boolean; onWaiting?: (ticket: Ticket) => unknown }): Promise<Ticket>;
  quickMatch<View = Json>(gameId: string, options?: { bots?: boolean }): Promise<Table<View>>;
  createParty(settings?: Lock & { partyName?: string }): Promise<Party>;
  joinParty(party: string, lock?: Lock): Promise<Party>;
  enterParty(party: string, lock?: Lock): Promise<Party>;

  account(): Promise<Person & { isGuest: boolean; isProgram: boolean; seat: HeldSeat | null }>;
  register(details: { username: string; password: string; name?: string; invitation?: string }): Promise<Person>;
  logout(): Promise<void>;
  rooms(filter?: { gameId?: string; page?: number }): Promise<Json>;
  room(room: string): Promise<Json>;
  matches(filter?: { username?: string; gameId?: string; page?: number }): Promise<Json>;
  match(matchId: string): Promise<Json>;
  replay(matchId: string): Promise<Json>;
  player(username: string): Promise<Json>;
  leaderboard(filter?: { gameId?: string; page?: number }): Promise<Json>;
  report(report: { username: string; reason: string; roomId?: string; partyId?: string }): Promise<null>;
  block(username: string): Promise<{ blocked: Person[] }>;
  unblock(username: string): Promise<{ blocked: Person[] }>;
}

export interface Table<View = Json> {
  readonly id: string;
  readonly inviteCode: string;
  readonly state: State<View>;
  readonly seat: string | null;
  readonly isMyTurn: boolean;
  /** It starts with the present state. While a listener's promise is pending, newer states are merged into one. */
  on(type: "state", listener: (state: State<View>, how: { isEntry: boolean }) => unknown): Stop;
  on(type: "chat", listener: (line: ChatLine & { seat: string }) => unknown): Stop;
  on(type: "signal", listener: (signal: Move) => unknown): Stop;
  on(type: "removed", listener: (removal: { reason: string }) => unknown): Stop;
  legal(): Promise<Move[]>;
  hint(): Promise<Move>;
  advice(): Promise<{ move: Move; text?: string | null }>;
  move(move: Move, options?: { version?: number }): Promise<void>;
  /** Sent once, and only if connected. */
  gesture(gesture: Move): boolean;
  chat(message: string, options?: { requestId?: string }): Promise<void>;
  chatHistory(): Promise<ChatLine[]>;
  ready(ready?: boolean): Promise<void>;
  rematch(): Promise<void>;
  sit(wanted?: boolean): Promise<void>;
  stand(): Promise<void>;
  autoplay(on?: boolean): Promise<void>;
  leave(): Promise<void>;
  start(): Promise<void>;
  addBot(): Promise<void>;
  kick(seat: string): Promise<void>;
  unkick(seat: string): Promise<void>;
  transfer(seat: string): Promise<void>;
  team(seat: string, team: number | null): Promise<void>;
  configure(settings: Settings): Promise<void>;
}

export interface Party {
  readonly id: string;
  readonly inviteCode: string;
  readonly state: PartyState;
  /** Where this user plays in the running round. */
  readonly myRoomId: string | null;
  on(type: "party", listener: (party: PartyState) => unknown): Stop;
  on(type: "party.chat", listener: (line: ChatLine) => unknown): Stop;
  on(type: "party.removed", listener: (removal: { reason: string }) => unknown): Stop;
  preview(round: NewRound): Promise<RoundPreview>;
  startRound(round: NewRound): Promise<PartyState>;
  sitOut(out?: boolean): Promise<PartyState>;
  chat(message: string, options?: { requestId?: string }): Promise<unknown>;
  chatHistory(): Promise<ChatLine[]>;
  remove(username: string): Promise<PartyState>;
  readmit(username: string): Promise<PartyState>;
  transfer(username: string): Promise<PartyState>;
  endTable(roomId: string): Promise<PartyState>;
  reset(): Promise<PartyState>;
  close(): Promise<unknown>;
  leave(): Promise<void>;
}
