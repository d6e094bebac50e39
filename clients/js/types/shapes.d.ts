// What the server sends. Its page /docs/ describes each field.

/** A `kind`, and whatever that kind takes. */
export type Move = { kind: string; [field: string]: unknown };
export type GameEvent = Move & { seat: string | null; auto: boolean };
export type HeldSeat = { roomId: string; gameId: string; playerId: string };
export type Person = { username: string; name: string };

export interface Seat extends Person {
  seat: string;
  team: number | null;
  isBot: boolean;
  isProgram: boolean;
  isOnline: boolean;
  isAbsent: boolean;
  isReady: boolean;
  isAutoplay: boolean;
  hasLeft: boolean;
  wins: number;
  score: number;
}

export interface Room {
  roomId: string;
  gameId: string;
  roomName: string;
  inviteCode: string;
  isLocked: boolean;
  phase: "waiting" | "playing" | "ended";
  hostSeat: string | null;
  minPlayers: number;
  maxPlayers: number;
  options: Record<string, unknown>;
  rated: boolean;
  seats: Seat[];
  watchers: { username: string | null; name: string | null; wantsSeat: boolean }[];
  kicked: (Person & { seat: string })[];
  partyId: string | null;
  startsWhenReady: boolean;
  isRealtime: boolean;
  teams: number[];
  gamesStarted: number;
  closesWithHost: boolean;
  startsBy: number | null;
}

export interface Standing extends Person {
  seat: string;
  won: boolean;
  side: string | null;
  score: number;
  rank: number;
  left: boolean;
  stats: Record<string, number>;
}

export interface Result {
  matchId: string;
  reason: string;
  winnerTeam: number | null;
  standings: Standing[];
}

export interface State<View = Record<string, unknown>> {
  version: number;
  serverTime: number;
  room: Room;
  you: { seat: string | null; wantsSeat: boolean };
  toMove: string[];
  deadline: number | null;
  view: View | null;
  events: GameEvent[];
  result: Result | null;
}

export interface ChatLine extends Person {
  id: number;
  message: string;
  at: number;
}

export type Seating = "mixed" | "swiss" | "knockout";

export interface PartyRound {
  number: number;
  gameId: string;
  seating: Seating;
  stage: number;
  isOver: boolean;
  tables: {
    roomId: string;
    usernames: string[];
    isOver: boolean;
    hasStarted: boolean;
    missing: string[];
    winners: string[];
    bots: number;
    matchId: string | null;
  }[];
  byes: string[];
}

export interface PartyState {
  partyId: string;
  partyName: string;
  inviteCode: string;
  isLocked: boolean;
  organiser: string;
  isOrganiserAway: boolean;
  members: (Person & { isOnline: boolean; sitsOut: boolean; isMissing: boolean })[];
  removed: Person[];
  round: PartyRound | null;
  standings: (Person & Record<"rank" | "points" | "played" | "won" | "score" | "opponentsPoints", number>)[];
  bracket: PartyRound[];
  champion: string | null;
}

export interface RoundPreview {
  tables: { usernames: string[]; bots: number }[];
  byes: string[];
  skipped: { username: string; reason: string }[];
}

export interface Ticket {
  status: "idle" | "waiting" | "matched";
  gameId: string | null;
  roomId: string | null;
  botsOffered: boolean;
}
