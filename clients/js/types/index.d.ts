import type {
  Account, ChatLine, Events, Json, Match, Move, PartyLine, PartyState, Person, Replay, Replies, Review,
  RoundPreview, SeasonState, Seating, State, Ticket,
} from "./shapes.js";

export type * from "./shapes.js";

/** Stops the listening. */
type Stop = () => void;
type Lock = { password?: string };
/** The game's own options stand beside these. */
export type Settings = Lock & { roomName?: string; minPlayers?: number; maxPlayers?: number } & Json;
export type NewRound = { gameId: string; seating?: Seating; tableSize?: number; tables?: string[][]; byes?: string[]; duplicate?: boolean; split?: boolean } & Json;

export type PartyEntering = Lock & {
  /** Follow only `party.you`, the user's own place. The party's `state` then holds nothing but its id. */
  brief?: boolean;
  /** Have the server send only what changes. Listeners for `party` still get all of it. */
  changes?: boolean;
};
export type InviteTarget = { room: string } | { party: string };
export type PartyYou = Events["party.you"];

export type Status =
  | "idle" | "connecting" | "open" | "reconnecting" | "restarting" | "closed" | "unauthorized" | "banned" | "replaced";

/** The arguments of each event's listeners. */
export type HallEvents = { [Type in keyof Events]: [data: Events[Type]] } & {
  status: [status: Status];
  /** The server cannot take a command now, so it will be sent again. */
  delayed: [refusal: Refusal];
};
export type TableEvents<View = Json> = Pick<HallEvents, "chat"> & {
  state: [state: State<View>, how: { isEntry: boolean }];
  signal: [signal: Move];
  removed: [removal: { reason: string }];
};
export type PartyEvents = Pick<HallEvents, "party" | "party.you" | "party.chat"> & {
  "party.removed": [removal: { reason: string }];
};

interface Emitter<Heard extends Record<string, unknown[]>> {
  /**
   * A listener for `state`, `party` or `party.you` starts with the present one. While its promise is pending, newer ones
   * are merged into one, though a state with a game's result is never skipped.
   */
  on<Type extends keyof Heard>(type: Type, listener: (...values: Heard[Type]) => unknown): Stop;
}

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

export interface Hall extends Emitter<HallEvents> {
  readonly url: string;
  readonly token: string | null;
  readonly status: Status;
  readonly me: Omit<Events["hello"], "serverTime">;
  readonly table: Table | null;
  readonly party: Party | null;
  close(): void;
  /** The server's clock, in Unix milliseconds. */
  now(): number;
  /** Any command of /ws/play. */
  request<Answer = Json>(type: string, data?: Json): Promise<Answer>;
  /** Any route under /api/. */
  api<Answer = Json>(method: string, route: string, body?: object): Promise<Answer>;

  create<View = Json>(settings?: Settings & { gameId?: string }): Promise<Table<View>>;
  enter<View = Json>(room: string, lock?: Lock): Promise<Table<View>>;
  watch<View = Json>(room: string, lock?: Lock): Promise<Table<View>>;
  /** Resolves once a table has been found. `onWaiting` hears of each wait before that. */
  queue(gameId: string, options?: { bots?: boolean; onWaiting?: (ticket: Ticket) => unknown }): Promise<Ticket>;
  quickMatch<View = Json>(gameId: string, options?: { bots?: boolean }): Promise<Table<View>>;
  createParty(settings?: Lock & { partyName?: string; season?: string }): Promise<Party>;
  joinParty(party: string, lock?: Lock): Promise<Party>;
  enterParty(party: string, entering?: PartyEntering): Promise<Party>;
  createSeason(settings: SeasonSettings & { seasonName: string }): Promise<Season>;
  season(seasonId: string): Season;
  /** Those that this user organises, follows or has come to. */
  seasons(): Promise<Replies["GET /api/seasons"]>;

  account(): Promise<Account>;
  /** A guest keeps their history. */
  register(details: { username: string; password: string; name?: string; invitation?: string }): Promise<Person>;
  logout(): Promise<void>;
  rooms(filter?: { gameId?: string; page?: number }): Promise<Replies["GET /api/rooms"]>;
  room(room: string): Promise<Replies["GET /api/rooms/{room}"]>;
  matches(filter?: { username?: string; gameId?: string; page?: number }): Promise<Replies["GET /api/matches"]>;
  match(matchId: string): Promise<Match>;
  replay(matchId: string): Promise<Replay>;
  /** As much of one player's review as is done. Ask again while its `status` is `pending`. */
  review(matchId: string, seat: string): Promise<Review>;
  /** Play on against bots from just before a step of a finished match, in one of its seats. */
  retry<View = Json>(matchId: string, step: number, seat: string): Promise<Table<View>>;
  player(username: string): Promise<Replies["GET /api/players/{username}"]>;
  leaderboard(filter?: { gameId?: string; page?: number }): Promise<Replies["GET /api/leaderboard"]>;
  report(report: { username: string; reason: string; roomId?: string; partyId?: string }): Promise<null>;
  block(username: string): Promise<Replies["GET /api/blocks"]>;
  unblock(username: string): Promise<Replies["GET /api/blocks"]>;

  people(): Promise<Replies["GET /api/people"]>;
  hidePresence(isHidden?: boolean): Promise<Replies["GET /api/presence"]>;
  invite(username: string, target: InviteTarget): Promise<null>;
  /** Those that still wait. New ones come as the event `notice`. */
  notices(): Promise<{ notices: Events["notice"][] }>;
  dismissNotice(url: string): Promise<void>;
  /** Whether a person sees this client. Each new connection starts as visible, so say it again on `hello`. */
  setVisible(visible: boolean): Promise<void>;
  pushKey(): Promise<Replies["GET /api/push"]>;
  addDevice(subscription: { endpoint: string; keys: { p256dh: string; auth: string } }): Promise<null>;
  removeDevice(subscription: { endpoint: string }): Promise<null>;
  choosePushKinds(kinds: Events["notice"]["kind"][]): Promise<Replies["GET /api/push/kinds"]>;
}

export interface Table<View = Json> extends Emitter<TableEvents<View>> {
  readonly id: string;
  readonly inviteCode: string;
  readonly state: State<View>;
  readonly seat: string | null;
  readonly isMyTurn: boolean;
  legal(): Promise<Move[]>;
  hint(): Promise<Move>;
  advice(): Promise<{ move: Move; text?: string | null }>;
  move(move: Move, options?: { version?: number }): Promise<void>;
  /** Sent once, and only if connected. */
  gesture(gesture: Move): boolean;
  /** Giving the `requestId` of a line whose fate is unknown makes sure that it is said only once. */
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

export interface Party extends Emitter<PartyEvents> {
  readonly id: string;
  readonly inviteCode: string;
  readonly state: PartyState;
  /** Only if it was entered with `brief`. */
  readonly you: PartyYou | null;
  /** Where this user plays in the running round. */
  readonly myRoomId: string | null;
  preview(round: NewRound): Promise<RoundPreview>;
  startRound(round: NewRound): Promise<PartyState>;
  /** How every table did with each seat's cards, once that duplicate round is over. */
  comparison(roundNumber: number): Promise<Replies["GET /api/parties/{party}/rounds/{number}"]>;
  sitOut(out?: boolean): Promise<PartyState>;
  chat(message: string, options?: { requestId?: string }): Promise<unknown>;
  chatHistory(): Promise<PartyLine[]>;
  remove(username: string): Promise<PartyState>;
  readmit(username: string): Promise<PartyState>;
  transfer(username: string): Promise<PartyState>;
  endTable(roomId: string): Promise<PartyState>;
  reset(): Promise<PartyState>;
  close(): Promise<unknown>;
  leave(): Promise<void>;
}

export type SeasonSettings = Lock & { seasonName?: string; bestOf?: number };
/** Such as 2027-03-18T19:30 in Europe/Paris. */
export type LocalTime = { startsAt: string; timeZone: string };

/** Each method gives the season as it then is. Those from `plan` on are the organiser's. */
export interface Season {
  readonly id: string;
  read(): Promise<SeasonState>;
  unlock(password: string): Promise<SeasonState>;
  follow(on?: boolean): Promise<SeasonState>;
  plan(evenings: LocalTime & { weeks?: number }): Promise<SeasonState>;
  move(eveningId: number, time: LocalTime): Promise<SeasonState>;
  cancel(eveningId: number): Promise<SeasonState>;
  count(eveningId: number, counts: boolean): Promise<SeasonState>;
  configure(settings: SeasonSettings): Promise<SeasonState>;
  transfer(username: string): Promise<SeasonState>;
  close(): Promise<SeasonState>;
}
