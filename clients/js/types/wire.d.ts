// What the server sends. `make shapes` writes this file from the server's schemas: do not edit it.

export type Events = {
  hello: Hello;
  ok: Done | Legal | Hint | Pong | QueueStatus | WaitingNotices;
  error: Error;
  state: State;
  chat: ChatLine;
  signal: Record<string, unknown>;
  removed: Removed;
  queue: QueueStatus;
  party: Party;
  "party.changes": Record<string, unknown>;
  "party.you": PartyYou;
  "party.chat": PartyLine;
  "party.removed": PartyRemoved;
  notice: Notice;
  announcement: Announcement;
};

export type Replies = {
  "DELETE /api/blocks": BlockList;
  "DELETE /api/push": null;
  "DELETE /api/queue": QueueStatus;
  "GET /api/account/data": PersonalData;
  "GET /api/auth/me": Identity;
  "GET /api/blocks": BlockList;
  "GET /api/leaderboard": Leaderboard;
  "GET /api/matches": MatchList;
  "GET /api/matches/{match}": MatchRecord;
  "GET /api/matches/{match}/marks": Marks;
  "GET /api/matches/{match}/replay": Replay;
  "GET /api/matches/{match}/review": Review;
  "GET /api/parties/{party}": Party;
  "GET /api/parties/{party}/chat": PartyChat;
  "GET /api/parties/{party}/rounds/{number}": Comparison;
  "GET /api/people": PeopleList;
  "GET /api/players/{username}": Profile;
  "GET /api/presence": OwnPresence;
  "GET /api/push": PushKey;
  "GET /api/push/kinds": PushKinds;
  "GET /api/queue": QueueStatus;
  "GET /api/rooms": RoomList;
  "GET /api/rooms/{room}": RoomDetail;
  "GET /api/rooms/{room}/chat": ChatHistory;
  "GET /api/seasons": SeasonList;
  "GET /api/seasons/{season}": Season;
  "POST /api/account/delete": null;
  "POST /api/auth/guest": Admission;
  "POST /api/auth/login": Admission;
  "POST /api/auth/logout": null;
  "POST /api/auth/program": null;
  "POST /api/auth/register": Admission;
  "POST /api/blocks": BlockList;
  "POST /api/doudizhu/best-move": Solution;
  "POST /api/doudizhu/solve": Solution;
  "POST /api/invites": null;
  "POST /api/matches/{match}/retry": Seated;
  "POST /api/parties": JoinedParty;
  "POST /api/parties/{party}/close": LeftParty;
  "POST /api/parties/{party}/end-table": Party;
  "POST /api/parties/{party}/join": JoinedParty;
  "POST /api/parties/{party}/leave": LeftParty;
  "POST /api/parties/{party}/preview": RoundPreview;
  "POST /api/parties/{party}/readmit": Party;
  "POST /api/parties/{party}/remove": Party;
  "POST /api/parties/{party}/reset": Party;
  "POST /api/parties/{party}/rounds": Party;
  "POST /api/parties/{party}/sit-out": Party;
  "POST /api/parties/{party}/transfer": Party;
  "POST /api/presence": OwnPresence;
  "POST /api/push": null;
  "POST /api/push/kinds": PushKinds;
  "POST /api/queue": QueueStatus;
  "POST /api/reports": null;
  "POST /api/rooms": Seated;
  "POST /api/rooms/{room}/bots": RoomDetail;
  "POST /api/rooms/{room}/join": Seated;
  "POST /api/rooms/{room}/leave": Left;
  "POST /api/seasons": Season;
  "POST /api/seasons/{season}/cancel": Season;
  "POST /api/seasons/{season}/close": Season;
  "POST /api/seasons/{season}/configure": Season;
  "POST /api/seasons/{season}/count": Season;
  "POST /api/seasons/{season}/evenings": Season;
  "POST /api/seasons/{season}/follow": Season;
  "POST /api/seasons/{season}/move": Season;
  "POST /api/seasons/{season}/transfer": Season;
  "POST /api/seasons/{season}/unlock": Season;
};

export type Games = {
  HOBULHO: {
    view: HobulhoView;
    move: HobulhoAttackMove | HobulhoJudgeMove | HobulhoTossMove;
    event: HobulhoAttackEvent | HobulhoTossEvent | HobulhoJudgeEvent | HobulhoDiscardEvent | HobulhoOutEvent;
    gesture: never;
    signal: never;
  };
  arena: {
    view: ArenaView;
    move: never;
    event: ArenaCountdownEvent | ArenaRoundStartEvent | ArenaHitEvent | ArenaRoundEndEvent;
    gesture: ArenaMoveGesture | ArenaShootGesture;
    signal: ArenaMovedSignal | ArenaFiredSignal | ArenaCorrectedSignal;
  };
  doudizhu: {
    view: DoudizhuView;
    move: DoudizhuPlayMove | DoudizhuPassMove;
    event: DoudizhuPlayEvent | DoudizhuPassEvent;
    gesture: never;
    signal: never;
  };
  guandan: {
    view: GuandanView;
    move: GuandanPlayMove | GuandanPassMove | GuandanGiveMove;
    event: GuandanDealEventObject | GuandanGiveEvent | GuandanPlayEvent | GuandanPassEvent | GuandanOutEvent | GuandanScoreEvent;
    gesture: never;
    signal: never;
  };
  hearts: {
    view: TrickView;
    move: HeartsPlayMove | HeartsGiveMove;
    event: HeartsDealEvent | HeartsPlayEvent | HeartsTrickEvent | HeartsScoreEvent | HeartsGiveEvent | HeartsExchangeEvent;
    gesture: never;
    signal: never;
  };
  landlord: {
    view: ClassicView;
    move: LandlordBidMove | LandlordCallMove | LandlordDoubleMove | LandlordShowMove | LandlordPlayMove | LandlordPassMove;
    event: LandlordDealEventObject | LandlordBidEvent | LandlordCallEvent | LandlordRedealEvent | LandlordLandlordEvent | LandlordWildEvent | LandlordAnswerEvent | LandlordDoubleEvent | LandlordShowEvent | LandlordPlayEvent | LandlordPassEvent | LandlordScoreEvent;
    gesture: never;
    signal: never;
  };
  ohhell: {
    view: TrickView;
    move: OhhellPlayMove | OhhellBidMove;
    event: OhhellDealEvent | OhhellPlayEvent | OhhellTrickEvent | OhhellScoreEvent | OhhellBidEvent;
    gesture: never;
    signal: never;
  };
  spades: {
    view: TrickView;
    move: SpadesPlayMove | SpadesBidMove | SpadesBlindMove;
    event: SpadesDealEvent | SpadesPlayEvent | SpadesTrickEvent | SpadesScoreEvent | SpadesBidEvent | SpadesBlindEvent;
    gesture: never;
    signal: never;
  };
};

/** A user, and a new token of theirs. */
export type Admission = {
  /** As it is spelt in records and at tables. */
  username: string;
  /** The name shown at the table. */
  name: string;
  /** The Bearer token for REST and `?token=` for sockets, which is shown only this once. */
  token: string;
};

/** A notice from the hall's owner. */
export type Announcement = {
  /** Empty when it is taken down. */
  text: string;
};

/** A step was not taken. Only its own fighter need act on this. */
export type ArenaCorrectedSignal = {
  /** Names the signal. */
  kind: "corrected";
  /** Whose step it was. */
  seat: string;
  /** Where they still stand. */
  position: Position;
  /** The step's own number, if it had one. */
  seq: number | null;
  /** Why not. */
  reason: Fault;
};

/** Everybody is back at their spawn for another round. */
export type ArenaCountdownEvent = {
  /** Names the event. */
  kind: "countdown";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** Its number. */
  round: number;
};

/** Somebody fired. If they hit, a `hit` event follows once it is saved. */
export type ArenaFiredSignal = {
  /** Names the signal. */
  kind: "fired";
  /** When, in Unix milliseconds. */
  at: number;
  /** Who fired. */
  seat: string;
  /** Where the shot began. */
  origin: Position;
  /** Where a wall, an enemy or its range stopped it. */
  end: Position;
};

/** Somebody's shot hit. */
export type ArenaHitEvent = {
  /** Names the event. */
  kind: "hit";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** Whom. */
  target: string;
  /** The hp that it took. */
  damage: number;
  /** What they have left. It is null in a match stored by release 0.1.0. */
  hp: number | null;
};

/** Go straight to a place nearby. A step that cannot be taken brings a `corrected` signal. */
export type ArenaMoveGesture = {
  /** Names the gesture. */
  kind: "move";
  /** Where to. */
  position: Position;
  /** Which way to face there. */
  rotation: Rotation;
  /** A number of your own, which comes back in a correction. */
  seq?: number | null;
};

/** Somebody has moved or turned. It is sent at most 20 times a second. */
export type ArenaMovedSignal = {
  /** Names the signal. */
  kind: "moved";
  /** When, in Unix milliseconds. */
  at: number;
  /** All four. */
  fighters: FighterPose[];
};

/** A round is over. */
export type ArenaRoundEndEvent = {
  /** Names the event. */
  kind: "roundEnd";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** Null in a draw. */
  winnerTeam: number | null;
  /** `eliminated` or `timeout`. */
  reason: string;
};

/** The fight is on. */
export type ArenaRoundStartEvent = {
  /** Names the event. */
  kind: "roundStart";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
};

/** Fire from where your last step ended. */
export type ArenaShootGesture = {
  /** Names the gesture. */
  kind: "shoot";
  /** Which way. */
  rotation: Rotation;
  /** The server's time that your screen showed: enemies are taken where they stood then. */
  seenAt?: number | null;
};

/** A match in the arena. */
export type ArenaView = {
  /** Fighters can act in `ROUND_ONGOING` alone. The state's `deadline` is the end of the stage. */
  stage: Stage;
  /** The round's number, from 1. */
  round: number;
  /** How many rounds each team has won. */
  scores: Record<string, number>;
  /** The team that won each finished round, or null for a draw. */
  winners: (number | null)[];
  /** The blue team, then the red. */
  fighters: ShownFighter[];
  /** It stays the same for the whole match. */
  map: ShownMap;
  /** In a replay alone, the movement since the step before. */
  trail?: Movement[];
  /** In a replay alone, the shots since the step before. */
  shots?: Fired[];
};

/** Everyone whom the caller has blocked. */
export type BlockList = {
  /** The latest first. */
  blocked: BlockedPlayer[];
};

/** Somebody whom the caller has blocked. */
export type BlockedPlayer = {
  /** Their username, which is not their name at the table. */
  username: string;
  /** Their name at the table. */
  name: string;
};

/** A playing card. */
export type Card = {
  /** 0 to 3 for hearts, diamonds, clubs and spades, 4 for a joker and 5 for the Super. */
  suit: number;
  /** 3 to 13 for 3 to K, 14 for A, 15 for 2, 16 and 17 for the jokers and 18 for the Super. */
  value: number;
};

export type ChatHistory = {
  /** The latest 50 lines, oldest first. */
  messages: ChatLine[];
};

/** One line of a room's chat. */
export type ChatLine = {
  /** It rises from line to line in a room. */
  id: number;
  /** Who said it, or null in a line from before the server kept that. */
  username: string | null;
  /** What they were called. */
  name: string;
  /** Their seat, or null for a watcher. */
  seat: string | null;
  /** What they said. */
  message: string;
  /** Unix milliseconds. */
  at: number;
  /** A watcher said it while a game ran, so only watchers get it. */
  aside: boolean;
};

export type ChatRecord = {
  /** The room's id. */
  roomId: string;
  /** When it was said. */
  at: string;
  /** What is said. */
  message: string;
};

/** A match of classic Dou Dizhu. */
export type ClassicView = {
  /** It leaves `bidding` once there is a landlord, and is `paused` between deals. */
  phase: "bidding" | "doubling" | "paused" | "playing";
  /** Your cards, lowest first. A watcher has none. */
  hand: Card[];
  /** How many cards each seat holds, in the order of play. */
  counts: Record<string, number>;
  /** The latest bid of each seat that has spoken in this deal, with 0 for a pass. With robbing, it is what their yes made the bid: 1 for the call, and then 2, 4 or 8. */
  bids: Record<string, number>;
  /** The landlord's seat, or null during the bidding. */
  landlord: string | null;
  /** The cards that the landlord took. Empty until there is one. */
  kitty: Card[];
  /** The wild value, once one is drawn. */
  wild: number | null;
  /** Who doubled and who did not. Until all three have answered, it holds only your own answer. */
  doubles: Record<string, boolean>;
  /** The landlord's cards, if they were shown. */
  openHands: Record<string, Card[]>;
  /** The play to beat, or null when the mover leads. */
  lastPlay: LastPlay | null;
  /** The latest play of each seat that has one lying in front of it, oldest first. */
  plays: LastPlay[];
  /** The seats whose latest move since the last lead was a pass. */
  passed: string[];
  /** The highest bid so far. */
  bid: number;
  /** How many bombs and rockets have been played in this deal. */
  bombs: number;
  /** Whether the deal ended in a spring. */
  spring: boolean;
  /** 1, doubled for an open hand and for each bomb, rocket and spring. */
  multiplier: number;
  /** The bid times the multiplier: what each peasant settles with the landlord, before any `doubles`. */
  stake: number;
  /** In a room with `cardCounter`, how many cards of each value are neither played nor in your hand. */
  counter: Record<string, number> | null;
  /** Every seat's cards, once the deal is won and in a replay. */
  hands: Record<string, Card[]> | null;
  /** From 1. */
  dealNumber: number;
  /** How many deals the match has. */
  deals: number;
  /** Each seat's points in each finished deal. */
  sheet: Record<string, number>[];
  /** The sums of the sheet. */
  totals: Record<string, number>;
  /** How the latest finished deal was scored, unless nobody bid in it. */
  settlement: Settlement | null;
};

/** A duplicate round, seat by seat. */
export type Comparison = {
  /** The round's, from 1. */
  number: number;
  /** The game at all of its tables. */
  gameId: string;
  /** How many deals the round had. */
  deals: number;
  /** A lower score is the better one. */
  lowestWins: boolean;
  /** In the order of a table's `usernames`, and then the bots. Empty if no table finished a deal. */
  seats: SeatHolder[][];
};

export type Decision = {
  /** An index into the replay's steps. */
  step: number;
  /** What was played, as `move` takes it. */
  move: Record<string, unknown>;
  /** The best move from what the seat could see. It is the move played if none was better by much. */
  best: Record<string, unknown>;
  /** What the move cost against `best`, in the review's `unit`. */
  loss: number;
  /** `best`, `good`, `mistake` or `blunder`. */
  grade: Grade;
  /** A sentence for people. */
  text: string;
  /** The move played, in a few words. */
  playedText: string;
  /** If not, the grade only says whether the bot would have made the same move. */
  isMeasured: boolean;
  /** From 1. */
  dealNumber: number;
  /** What the seat could expect of the deal with `best`, where more is better, if that was measured. */
  prospects: number | null;
};

/** The answer to a command that has nothing to report. */
export type Done = {
};

/** What a play with wild cards is taken to be. */
export type DoudizhuKitReading = {
  /** Its `cardType`. */
  type: number;
  /** The value that decides: that of the set, or the highest of a run or a plane. */
  rank: number;
};

/** Somebody passed. */
export type DoudizhuPassEvent = {
  /** Names the event. */
  kind: "pass";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
};

/** Leave the last play unbeaten. */
export type DoudizhuPassMove = {
  /** Names the move. */
  kind: "pass";
};

/** Somebody played. */
export type DoudizhuPlayEvent = {
  /** Names the event. */
  kind: "play";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** Lowest first. With `as`, each wild card lies where it stands, and extra cards come last. */
  cards: Card[];
  /** Its type, as the rules number them. */
  cardType: number;
  /** Only in a deal with wild cards. */
  as?: DoudizhuKitReading | null;
};

/** Lay down cards. */
export type DoudizhuPlayMove = {
  /** Names the move. */
  kind: "play";
  /** From your hand, in any order. */
  cards: Card[];
};

/** A game of the endgame edition. */
export type DoudizhuView = {
  /** Your cards, lowest first. A watcher has none. */
  hand: Card[];
  /** How many cards each seat holds, in the order of play. */
  counts: Record<string, number>;
  /** The play to beat, or null when the mover leads. */
  lastPlay: LastPlay | null;
  /** The seats that have passed since that play. */
  passed: string[];
  /** Every seat's cards, in a replay alone. */
  hands?: Record<string, Card[]> | null;
  /** There is no bidding. By default "playing". */
  phase?: "playing";
  /** Always 1. By default 1. */
  dealNumber?: number;
  /** A match is one deal. By default 1. */
  deals?: number;
  /** Always empty, since this edition scores no points. */
  sheet?: Record<string, number>[];
};

export type Downfall = "empty_hand" | "exited" | "three_of_a_kind";

/** Why a command was refused. It changed nothing. */
export type Error = {
  /** A stable name for the cause, for programs. */
  code: string;
  /** The cause in English. */
  message: string;
  /** The cause in the client's language. */
  text: string;
  /** With `already_seated`, the room that has the seat. */
  roomId?: string;
};

export type Fault = "blocked" | "too_fast";

/** Where a fighter is. */
export type FighterPose = {
  /** Their seat. */
  seat: string;
  /** Where they stand. */
  position: Position;
  /** Which way they face. */
  rotation: Rotation;
};

/** Somebody fired. If they hit, a `hit` event follows once it is saved. */
export type Fired = {
  /** When, in Unix milliseconds. */
  at: number;
  /** Who fired. */
  seat: string;
  /** Where the shot began. */
  origin: Position;
  /** Where a wall, an enemy or its range stopped it. */
  end: Position;
};

/** What the organiser chose for the latest round of one game. */
export type GameOptions = {
  /** Which game. */
  gameId: string;
  /** A pair of name and value for each that was given, `tableSize` too, without any set-up cards. */
  options: unknown[][];
};

/** The cards that everybody gives away at the start of this deal. */
export type Gift = {
  /** How many. */
  count: number;
  /** Where they go. Left is the next seat in the order of play. */
  direction: "across" | "left" | "right";
  /** The seat that gets yours. */
  to?: string | null;
  /** The seat that gives to you. */
  from?: string | null;
  /** What you gave. */
  given?: Card[];
  /** What you got, once everybody has given. */
  received?: Card[];
};

export type Grade = "best" | "blunder" | "good" | "mistake";

/** The cards were dealt for a deal after the first. */
export type GuandanDealEventObject = {
  /** Names the event. */
  kind: "deal";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** From 2. */
  dealNumber: number;
  /** The value of its level card. */
  level: number;
  /** Whether the tribute is refused. */
  isRefused: boolean;
};

/** Somebody paid tribute, or returned a card for it. */
export type GuandanGiveEvent = {
  /** Names the event. */
  kind: "give";
  /** Who gave. */
  seat: string;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** The one card. */
  cards: Card[];
  /** The payer who gets it back, or null for a tribute. */
  returnedTo: string | null;
};

/** Give cards to another player. */
export type GuandanGiveMove = {
  /** Names the move. */
  kind: "give";
  /** From your hand, in any order. */
  cards: Card[];
};

/** Somebody has played their last card. */
export type GuandanOutEvent = {
  /** Names the event. */
  kind: "out";
  /** Who is out. */
  seat: string;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** From 1. */
  place: number;
};

/** Somebody passed. */
export type GuandanPassEvent = {
  /** Names the event. */
  kind: "pass";
  /** Who passed. */
  seat: string;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
};

/** Leave the last play unbeaten. */
export type GuandanPassMove = {
  /** Names the move. */
  kind: "pass";
};

/** Somebody played. */
export type GuandanPlayEvent = {
  /** Names the event. */
  kind: "play";
  /** Who played. */
  seat: string;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** In the order of the values that they stand for. */
  cards: Card[];
  /** What they were played as. */
  as: GuandanReading;
};

/** Lay down cards. */
export type GuandanPlayMove = {
  /** Names the move. */
  kind: "play";
  /** From your hand, in any order. */
  cards: Card[];
  /** What they are played as. Without it, the strongest reading that may be played is taken. */
  as?: GuandanReading | null;
};

/** What some cards are played as. */
export type GuandanReading = {
  /** The type of the play. */
  type: Type;
  /** The value that decides: a full house's triple, or a run's top card. */
  rank: number;
};

/** A deal is over. */
export type GuandanScoreEvent = {
  /** Names the event. */
  kind: "score";
  /** Whom it is about, if anybody. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** From 1. */
  dealNumber: number;
  /** What each seat scored: the new row of the sheet. */
  points: Record<string, number>;
  /** What the deal adds to each seat's statistics. */
  stats?: Record<string, Record<string, number>>;
};

/** A match of Guandan. */
export type GuandanView = {
  /** Your cards, in the order in which they are held. A watcher has none. */
  hand?: Card[];
  /** How many cards each seat holds, in the order of play. */
  counts: Record<string, number>;
  /** From 1. */
  dealNumber: number;
  /** How many deals the match has, unless it is played to a score. */
  deals: number | null;
  /** The score that ends the match, if one does. */
  target: number | null;
  /** The seat that dealt. */
  dealer: string;
  /** Each seat's points in each finished deal. */
  sheet: Record<string, number>[];
  /** The sums of the sheet. */
  totals: Record<string, number>;
  /** Whether points are bad. */
  lowestWins: boolean;
  /** Each seat's side, in a game of partners. */
  sides: Record<string, string> | null;
  /** Each seat's statistics over the finished deals, such as its bags. */
  stats: Record<string, Record<string, number>>;
  /** Every seat's cards, in a replay alone. */
  hands?: Record<string, Card[]> | null;
  /** Nobody moves while it is `paused`, which it is briefly after a deal. */
  phase: "paused" | "playing" | "return" | "tribute";
  /** The value of this deal's level card. Its hearts are wild. */
  level: number;
  /** The level of each seat's side, with a finished deal's gain. */
  levels: Record<string, number>;
  /** The seats whose own level this deal is played at: the winners of the deal before, or at first all. */
  climbers: string[];
  /** With `backToTwo`, how often each seat's side has failed to pass A. */
  failures: Record<string, number>;
  /** Whether the winners of this deal have passed A, which ends the match. */
  isPassed: boolean;
  /** The play to beat, or null when the mover leads. */
  lastPlay: LaidPlay | null;
  /** The plays that lie in front of their seats, oldest first. */
  plays: LaidPlay[];
  /** The seats whose latest move since the last lead was a pass. */
  passed: string[];
  /** The seats that have played all their cards, in that order. */
  out: string[];
  /** One for each payer of this deal. */
  tributes: TributeView[];
  /** Whether the payers held both big jokers, and so paid nothing. */
  isRefused: boolean;
  /** Whether the first lead of this deal is still to come. */
  isOpening: boolean;
};

/** The cards were dealt for a deal after the first. */
export type HeartsDealEvent = {
  /** Names the event. */
  kind: "deal";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** From 2. */
  dealNumber: number;
  /** The seat that dealt. */
  dealer: string;
  /** The card that was turned up to name trumps. */
  trump: Card | null;
};

/** Everybody has given, and the gifts have arrived. */
export type HeartsExchangeEvent = {
  /** Names the event. */
  kind: "exchange";
  /** Who will lead. */
  seat: string;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
};

/** Somebody has chosen their gift. */
export type HeartsGiveEvent = {
  /** Names the event. */
  kind: "give";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
};

/** Give cards to another player. */
export type HeartsGiveMove = {
  /** Names the move. */
  kind: "give";
  /** From your hand, in any order. */
  cards: Card[];
};

/** Somebody played a card. */
export type HeartsPlayEvent = {
  /** Names the event. */
  kind: "play";
  /** Who played. */
  seat: string;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** The one card. */
  cards: Card[];
};

/** Lay down cards. */
export type HeartsPlayMove = {
  /** Names the move. */
  kind: "play";
  /** From your hand, in any order. */
  cards: Card[];
};

/** A deal is over. */
export type HeartsScoreEvent = {
  /** Names the event. */
  kind: "score";
  /** Whom it is about, if anybody. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** From 1. */
  dealNumber: number;
  /** What each seat scored: the new row of the sheet. */
  points: Record<string, number>;
  /** What the deal adds to each seat's statistics. */
  stats?: Record<string, Record<string, number>>;
};

/** Somebody took the trick. */
export type HeartsTrickEvent = {
  /** Names the event. */
  kind: "trick";
  /** Who took it. */
  seat: string;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** Its cards, from the lead on. */
  cards: Card[];
};

/** The one seat that a user holds. */
export type HeldSeat = {
  /** The room that it is in. */
  roomId: string;
  /** The room's game. */
  gameId: string;
  /** A secret that opens this seat on the older protocols. */
  playerId: string;
};

/** Whom the server takes this socket for. */
export type Hello = {
  /** Null with no credentials, when the socket can only watch. */
  username: string | null;
  /** What they are called. */
  name: string | null;
  /** The seat that they hold, which `room.return` shows again. */
  seat: HeldSeat | null;
  /** Unix milliseconds. */
  serverTime: number;
};

/** The answer to `hint`. */
export type Hint = {
  /** What the bot would do, knowing only what you know. */
  move: Record<string, unknown>;
  /** Why, in a sentence for people. */
  text: string;
};

/** Somebody handed a card over, face down. */
export type HobulhoAttackEvent = {
  /** Names the event. */
  kind: "attack";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** Who must now judge it or toss it. */
  target: string;
  /** What they were told that it is. */
  claim: Kind;
  /** Whether it is the card that was already on the table. */
  afterToss: boolean;
};

/** Hand a card over face down, and say what it is. */
export type HobulhoAttackMove = {
  /** Names the move. */
  kind: "attack";
  /** The seat that gets it. */
  target: string;
  /** What you say that it is, truthfully or not. */
  claim: Kind;
  /** A card of your hand. Leave it out after a toss, when it is the one on the table. */
  card?: Kind | null;
};

/** The card on the table left the game unseen, because somebody left. */
export type HobulhoDiscardEvent = {
  /** Names the event. */
  kind: "discard";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
};

/** The defender judged the latest claim, and the card was turned up. */
export type HobulhoJudgeEvent = {
  /** Names the event. */
  kind: "judge";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** Whether they believed it. */
  verdict: boolean;
  /** What the card was. */
  card: Kind;
  /** Who took it face up. */
  taker: string;
};

/** Judge the latest claim, and turn the card up. */
export type HobulhoJudgeMove = {
  /** Names the move. */
  kind: "judge";
  /** True to believe it, false to call it a bluff. */
  verdict: boolean;
};

/** Somebody is out of the game. */
export type HobulhoOutEvent = {
  /** Names the event. */
  kind: "out";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** Why. */
  reason: Downfall;
};

export type HobulhoStep = "attack" | "defend" | "toss";

/** The defender looked at the card, and must hand it on. */
export type HobulhoTossEvent = {
  /** Names the event. */
  kind: "toss";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
};

/** Look at the card instead of judging. Your next move hands it on. */
export type HobulhoTossMove = {
  /** Names the move. */
  kind: "toss";
};

/** A game of HOBULHO. */
export type HobulhoView = {
  /** Your cards, in alphabetical order. A watcher has none. */
  hand: Kind[];
  /** What the mover must do: `attack` with a card, `defend`, or hand the card on after a `toss`. */
  step: HobulhoStep;
  /** Everybody who was dealt in, in joining order. */
  players: ShownPlayer[];
  /** The seats to which the mover could hand a card, or hand this one on. */
  targets: string[];
  /** The card on the table, if there is one. */
  pending: Pending | null;
  /** The card just judged, until the next attack. */
  reveal: Reveal | null;
  /** Every seat's cards, in a replay alone. */
  hands?: Record<string, Kind[]> | null;
};

/** Who the caller is, and where they sit. */
export type Identity = {
  /** The caller's unique name. */
  username: string;
  /** The name shown at the table. */
  name: string;
  /** Whether the caller has no password, and so no rating. */
  isGuest: boolean;
  /** Whether the account has declared itself a program. */
  isProgram: boolean;
  /** The seat that the caller holds, or null. */
  seat: HeldSeat | null;
};

/** The party, and who the caller is in it. */
export type JoinedParty = {
  /** Stands for `{party}` in a route, as does the invite code. */
  partyId: string;
  /** The name that it was given, or else that of whoever opened it. */
  partyName: string;
  /** `/join/{inviteCode}` opens the party. */
  inviteCode: string;
  /** Joining takes a password. */
  isLocked: boolean;
  /** The username of the member who runs it. */
  organiser: string;
  /** The organiser has been away for the grace period, so any member may start a round. */
  isOrganiserAway: boolean;
  /** Who is in the party, in joining order. */
  members: PartyMember[];
  /** Those whom the organiser has removed, and can readmit. */
  removed: PartyPerson[];
  /** The latest round, running or over. */
  round: PartyRound | null;
  /** Best first, with those who played and then left. */
  standings: PartyStanding[];
  /** The rounds of the knockout that the latest round belongs to, or none. */
  bracket: PartyRound[];
  /** The usernames of those who are still in that knockout. */
  contenders: string[];
  /** The username of the last one left in that knockout. */
  champion: string | null;
  /** The champion's last rivals withdrew, so no final was played. */
  isWalkover: boolean;
  /** For each game that the party has played, so that whoever starts the next round can start from them. */
  lastOptions: GameOptions[];
  /** The caller's. */
  username: string;
  /** Only for a caller who has just become a guest. */
  token?: string;
};

export type Kind = "cake" | "durian" | "eggplant" | "insect" | "mint" | "pizza";

/** Somebody whom the caller may invite. */
export type KnownPerson = {
  /** Their username. */
  username: string;
  /** Their name at the table. */
  name: string;
  /** They have a page or a native socket open, and do not hide it. */
  isOnline: boolean;
};

/** A play on the table. */
export type LaidPlay = {
  /** Who made it. */
  seat: string;
  /** In the order of the values that they stand for. */
  cards: Card[];
  /** What they were played as. */
  as: GuandanReading;
};

/** Somebody chose whether to double. What they chose is secret until all three have. */
export type LandlordAnswerEvent = {
  /** Names the event. */
  kind: "answer";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
};

/** Somebody bid. */
export type LandlordBidEvent = {
  /** Names the event. */
  kind: "bid";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** 0 is a pass. */
  points: number;
};

/** Offer to be the landlord, where the bidding is by points. */
export type LandlordBidMove = {
  /** Names the move. */
  kind: "bid";
  /** Above any earlier bid, or 0 to pass. */
  points: number;
};

/** Somebody called, robbed or declined. */
export type LandlordCallEvent = {
  /** Names the event. */
  kind: "call";
  /** Who it was. */
  seat: string;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** False if they declined. */
  yes: boolean;
  /** Whether somebody had called already. */
  isRobbing: boolean;
};

/** Call to be the landlord or, once somebody has, rob them of it. */
export type LandlordCallMove = {
  /** Names the move. */
  kind: "call";
  /** False declines. */
  yes: boolean;
};

/** A deal after the first began. */
export type LandlordDealEventObject = {
  /** Names the event. */
  kind: "deal";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** From 2. */
  dealNumber: number;
};

/** All three have answered, and this is what one of them said. */
export type LandlordDoubleEvent = {
  /** Names the event. */
  kind: "double";
  /** Who it was. */
  seat: string;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** Whether they doubled. */
  yes: boolean;
};

/** Say whether you double what you win or lose in this deal. */
export type LandlordDoubleMove = {
  /** Names the move. */
  kind: "double";
  /** Nobody sees it until all three have answered. */
  yes: boolean;
};

/** Somebody became the landlord. */
export type LandlordLandlordEvent = {
  /** Names the event. */
  kind: "landlord";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** The bid that the deal is played for. */
  points: number;
  /** The cards that they took. */
  kitty: Card[];
};

/** Somebody passed. */
export type LandlordPassEvent = {
  /** Names the event. */
  kind: "pass";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
};

/** Leave the last play unbeaten. */
export type LandlordPassMove = {
  /** Names the move. */
  kind: "pass";
};

/** Somebody played. */
export type LandlordPlayEvent = {
  /** Names the event. */
  kind: "play";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** Lowest first. With `as`, each wild card lies where it stands, and extra cards come last. */
  cards: Card[];
  /** Its type, as the rules number them. */
  cardType: number;
  /** Only in a deal with wild cards. */
  as?: DoudizhuKitReading | null;
};

/** Lay down cards, which may be wild. */
export type LandlordPlayMove = {
  /** Names the move. */
  kind: "play";
  /** From your hand, in any order. */
  cards: Card[];
  /** Which play wild cards are to make. Without it, the strongest is taken. */
  as?: DoudizhuKitReading | null;
};

/** Nobody bid, so the cards were dealt again. */
export type LandlordRedealEvent = {
  /** Names the event. */
  kind: "redeal";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
};

/** A deal is over. */
export type LandlordScoreEvent = {
  /** Names the event. */
  kind: "score";
  /** Whom it is about, if anybody. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** From 1. */
  dealNumber: number;
  /** What each seat scored: the new row of the sheet. */
  points: Record<string, number>;
  /** What the deal adds to each seat's statistics. */
  stats?: Record<string, Record<string, number>>;
};

/** The landlord laid their hand open. */
export type LandlordShowEvent = {
  /** Names the event. */
  kind: "show";
  /** The landlord's. */
  seat: string;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
};

/** As landlord, lay your hand open before the first play. It doubles the stake, and you still lead. */
export type LandlordShowMove = {
  /** Names the move. */
  kind: "show";
};

/** A value was drawn to be wild. */
export type LandlordWildEvent = {
  /** Names the event. */
  kind: "wild";
  /** Whom it is about, if anybody. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** From 3 to 15, which is the two. */
  value: number;
};

/** The play to beat. */
export type LastPlay = {
  /** Who made it. */
  seat: string;
  /** Lowest first. With `as`, each wild card lies where it stands, and extra cards come last. */
  cards: Card[];
  /** Its type, as the rules number them. */
  cardType: number;
  /** Only in a deal with wild cards. */
  as?: DoudizhuKitReading | null;
};

/** The latest finished trick of this deal. */
export type LastTrick = {
  /** Who took it. */
  seat: string;
  /** From the lead on. */
  cards: TrickCard[];
};

export type Leaderboard = {
  /** The game that is ranked. */
  gameId: string;
  /** Best first, and settled ratings before provisional ones. */
  players: RankedPlayer[];
  /** Which page, from 1. */
  page: number;
  /** How many pages there are. */
  pageCount: number;
};

export type Left = {
  /** The room's id. */
  roomId: string;
};

/** The caller is no longer in the party. */
export type LeftParty = {
  /** Which party. */
  partyId: string;
};

/** The answer to `legal`. */
export type Legal = {
  /** One for each distinct choice, and none when it is not your turn. */
  moves: Record<string, unknown>[];
};

export type ListedRoom = {
  /** The room's id. */
  roomId: string;
  /** The name that the lobby shows. */
  roomName: string;
  /** The room's game. */
  gameId: string;
  /** How many seats are taken. */
  headcount: number;
  /** The fewest with whom a game starts. */
  minPlayers: number;
  /** The number of seats. */
  maxPlayers: number;
  /** Entering needs the room's password. */
  isLocked: boolean;
  /** 0 waiting, 1 playing, 2 between games. */
  state: number;
  /** A short code that serves wherever the room's id does. */
  inviteCode: string;
};

export type MapName = "open" | "yard";

export type Mark = {
  /** An index into the replay's steps. */
  step: number;
  /** The comment. */
  text: string;
};

export type Marks = {
  /** The game's comments on the replay. */
  marks: Mark[];
};

export type MatchList = {
  /** Newest first. */
  matches: MatchRecord[];
  /** Which page, from 1. */
  page: number;
  /** How many pages there are. */
  pageCount: number;
};

export type MatchPlayer = {
  /** The public id by which a replay names this player. */
  seat: string;
  /** Their username. */
  username: string;
  /** Their name at the table. */
  name: string;
  /** One of the server's own bots. */
  isBot: boolean;
  /** Their team, in a game that has teams. */
  team: number | null;
  /** They won. */
  won: boolean;
  /** They left, or stayed away, before their result was settled. */
  left: boolean;
  /** The game's statistics, by name. */
  stats: Record<string, number>;
  /** Their rating after a rated match. */
  rating: number | null;
  /** How much a rated match moved it. */
  ratingChange: number | null;
  /** Those of one side won or lost together, such as `peasants`. */
  side: string | null;
  /** What the game paid them, or 0 in a game with no scores. */
  score: number;
  /** From 1, and equals share one. Null while the match runs, and in matches of release 0.1.0. */
  rank: number | null;
};

export type MatchRecord = {
  /** The match's id. */
  id: string;
  /** The room's game. */
  gameId: string;
  /** The name that the lobby shows. */
  roomName: string;
  /** When it began. */
  startedAt: string;
  /** When it ended, or null while it runs. */
  endedAt: string | null;
  /** `won`, `draw`, `interrupted` or `running`. */
  outcome: Outcome;
  /** How it ended, in the game's own word. */
  reason: string | null;
  /** The winning team, or null if there is none. */
  winnerTeamId: number | null;
  /** It moves its players' ratings. */
  rated: boolean;
  /** It has ended, and its journal has not been pruned. */
  hasReplay: boolean;
  /** Those who played it. */
  players: MatchPlayer[];
  /** Its rounds, in a game that has them. */
  rounds: MatchRound[];
  /** Where it came from, if it is a retry. */
  retryOf: Origin | null;
};

export type MatchRound = {
  /** The round, from 1. */
  roundNumber: number;
  /** The winning team, or null if there is none. */
  winnerTeamId: number | null;
  /** When it began. */
  startedAt: string;
  /** When it ended, or null while it runs. */
  endedAt: string;
  /** How it ended. */
  reason: string;
};

export type MatchesStep = {
  /** Unix milliseconds. */
  at: number;
  /** The entry's stored tag. */
  kind: string;
  /** The seat that caused it, if one did. */
  seat: string | null;
  /** A sentence about it, or null. */
  text: string | null;
  /** The table after this step, as its game draws it, with every hand open. Null for chat and watchers. */
  frame: unknown;
};

export type Member = {
  /** Their name at the table. */
  name: string;
  /** Their username. */
  username: string;
  /** One of the server's own bots. */
  isBot: boolean;
  /** They run the room. */
  isHost: boolean;
};

/** Somebody has moved or turned. It is sent at most 20 times a second. */
export type Movement = {
  /** When, in Unix milliseconds. */
  at: number;
  /** All four. */
  fighters: FighterPose[];
};

/** Something that a user should know, whatever page they are on. */
export type Notice = {
  /** What has happened. */
  kind: "evening" | "invite" | "table" | "turn";
  /** A sentence in the reader's language. It never names a card. */
  text: string;
  /** The path of the page that it leads to. */
  url: string;
};

/** Somebody bid. */
export type OhhellBidEvent = {
  /** Names the event. */
  kind: "bid";
  /** Who bid. */
  seat: string;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** How many they mean to take. */
  tricks: number;
};

/** Say how many tricks you will take. */
export type OhhellBidMove = {
  /** Names the move. */
  kind: "bid";
  /** From 0 to the size of your hand. */
  tricks: number;
};

/** The cards were dealt for a deal after the first. */
export type OhhellDealEvent = {
  /** Names the event. */
  kind: "deal";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** From 2. */
  dealNumber: number;
  /** The seat that dealt. */
  dealer: string;
  /** The card that was turned up to name trumps. */
  trump: Card | null;
};

/** Somebody played a card. */
export type OhhellPlayEvent = {
  /** Names the event. */
  kind: "play";
  /** Who played. */
  seat: string;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** The one card. */
  cards: Card[];
};

/** Lay down cards. */
export type OhhellPlayMove = {
  /** Names the move. */
  kind: "play";
  /** From your hand, in any order. */
  cards: Card[];
};

/** A deal is over. */
export type OhhellScoreEvent = {
  /** Names the event. */
  kind: "score";
  /** Whom it is about, if anybody. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** From 1. */
  dealNumber: number;
  /** What each seat scored: the new row of the sheet. */
  points: Record<string, number>;
  /** What the deal adds to each seat's statistics. */
  stats?: Record<string, Record<string, number>>;
};

/** Somebody took the trick. */
export type OhhellTrickEvent = {
  /** Names the event. */
  kind: "trick";
  /** Who took it. */
  seat: string;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** Its cards, from the lead on. */
  cards: Card[];
};

export type Origin = {
  /** The match that the position came from. */
  matchId: string;
  /** Play went on from just before this step of its replay. */
  step: number;
};

export type Outcome = "draw" | "interrupted" | "running" | "won";

/** Whether others see that the caller is online. */
export type OwnPresence = {
  /** Lists of people show the caller as offline. */
  isHidden: boolean;
};

/** A group that outlives its tables. */
export type Party = {
  /** Stands for `{party}` in a route, as does the invite code. */
  partyId: string;
  /** The name that it was given, or else that of whoever opened it. */
  partyName: string;
  /** `/join/{inviteCode}` opens the party. */
  inviteCode: string;
  /** Joining takes a password. */
  isLocked: boolean;
  /** The username of the member who runs it. */
  organiser: string;
  /** The organiser has been away for the grace period, so any member may start a round. */
  isOrganiserAway: boolean;
  /** Who is in the party, in joining order. */
  members: PartyMember[];
  /** Those whom the organiser has removed, and can readmit. */
  removed: PartyPerson[];
  /** The latest round, running or over. */
  round: PartyRound | null;
  /** Best first, with those who played and then left. */
  standings: PartyStanding[];
  /** The rounds of the knockout that the latest round belongs to, or none. */
  bracket: PartyRound[];
  /** The usernames of those who are still in that knockout. */
  contenders: string[];
  /** The username of the last one left in that knockout. */
  champion: string | null;
  /** The champion's last rivals withdrew, so no final was played. */
  isWalkover: boolean;
  /** For each game that the party has played, so that whoever starts the next round can start from them. */
  lastOptions: GameOptions[];
};

/** What was said lately. */
export type PartyChat = {
  /** Oldest first. */
  messages: PartyLine[];
};

/** A line of a party's chat. */
export type PartyLine = {
  /** Rises from line to line. */
  id: number;
  /** Who said it. */
  username: string;
  /** Their name in the party. */
  name: string;
  /** What they said. */
  message: string;
  /** When, in Unix milliseconds. */
  at: number;
};

/** Somebody who is in the party. */
export type PartyMember = {
  /** Names them in every other field and request. */
  username: string;
  /** Their name in this party and at its tables. */
  name: string;
  /** They have a socket in the party or at one of its tables. */
  isOnline: boolean;
  /** The next round will not seat them. */
  sitsOut: boolean;
  /** They sit out because they were absent for a whole game, until they come back. */
  isMissing: boolean;
};

/** Somebody who is or was in a party. */
export type PartyPerson = {
  /** Names them in every other field and request. */
  username: string;
  /** Their name in this party and at its tables. */
  name: string;
};

/** The socket is no longer in the party. */
export type PartyRemoved = {
  /** Which party. */
  partyId: string;
  /** The party has ended, or this user has left it or been removed. */
  reason: "closed" | "left" | "removed";
};

/** One game, played at every table at once. */
export type PartyRound = {
  /** From 1. */
  number: number;
  /** The game at all of its tables. */
  gameId: string;
  /** How its tables were made up. */
  seating: Seating;
  /** Its place in a knockout, from 1; otherwise 0. */
  stage: number;
  /** Every table has the same cards. No table's result is shown until the round is over. */
  duplicate: boolean;
  /** Every table is over, so the next round can start. */
  isOver: boolean;
  /** In a Swiss round the leaders' table is first. */
  tables: PartyTable[];
  /** Those who get a point without playing, or half in a duplicate round, unless they are in `forfeits`. */
  byes: string[];
  /** Those of `byes` who have been away since the round began. */
  forfeits: string[];
  /** Those who keep their place in the knockout while these tables are played again. */
  waiting: string[];
};

/** One row of the standings. */
export type PartyStanding = {
  /** Names them in every other field and request. */
  username: string;
  /** Their name in this party and at its tables. */
  name: string;
  /** From 1; equals share one. */
  rank: number;
  /** One for each win, bye and walkover, and up to one for a duplicate round. To three decimals. */
  points: number;
  /** The rounds that they played or were there for a bye, which is the first tie-break. */
  attended: number;
  /** The games that they played to the end. */
  played: number;
  /** The games that they won, byes not counted. */
  won: number;
  /** The second tie-break: the sum of their scores, negated in a game where the lowest wins. */
  score: number;
  /** The sum of their opponents' points, which is the third. */
  opponentsPoints: number;
};

/** One table of a round. */
export type PartyTable = {
  /** The room for `room.enter`, or for `room.watch`. */
  roomId: string;
  /** The members who were seated here, in seating order. */
  usernames: string[];
  /** Its one game has ended, or it closed with none played. */
  isOver: boolean;
  /** Its game has begun. */
  hasStarted: boolean;
  /** Those of `usernames` who are not at the table, until it is over. */
  missing: string[];
  /** Those of `usernames` who won here, which is a point unless the round is duplicate. */
  winners: string[];
  /** Once a duplicate round is over, the points of each of `usernames`. Otherwise empty. */
  shares: number[];
  /** Those of `usernames` who left or stayed away, once it is over. */
  forfeits: string[];
  /** It is over with no result, as when the organiser ends it. A knockout plays it again. */
  isVoid: boolean;
  /** How many bots filled the table. */
  bots: number;
  /** Its match in the records, once that has ended. */
  matchId: string | null;
};

/** The socket's own place in a party. */
export type PartyYou = {
  /** Which party. */
  partyId: string;
  /** False for somebody who only looks on. */
  isMember: boolean;
  /** They run the party. */
  isOrganiser: boolean;
  /** The next round will not seat them. */
  sitsOut: boolean;
  /** They played in the latest knockout, and can no longer win it. */
  isKnockedOut: boolean;
  /** The number of the latest round. */
  round: number | null;
  /** Their table in that round while it waits or plays, for `room.enter`. */
  roomId: string | null;
  /** What that round came to. `won` includes a walkover, `void` has no result, and `played` is duplicate. */
  outcome: "bye" | "forfeited" | "lost" | "played" | "void" | "won" | null;
  /** Their points for that round, if it was duplicate and is over. */
  share: number | null;
};

/** The card that lies face down on the table. */
export type Pending = {
  /** Every claim made about it, the latest last. */
  path: ShownClaim[];
  /** The seats that know it. */
  seenBy: string[];
  /** What it is, or null unless you have seen it. */
  card: Kind | null;
};

/** In a members' hall, every member. Elsewhere, those whom the caller has played with. */
export type PeopleList = {
  /** Those who are online first, and 1,000 at most. */
  people: KnownPerson[];
};

/** Somebody who has, or had, a seat. */
export type Person = {
  /** The seat's public id, which opens nothing. */
  seat: string;
  /** Unique on this server. */
  username: string;
  /** What they are called at this table. */
  name: string;
};

export type PersonalData = {
  /** The account and its totals. */
  profile: Profile;
  /** Its userId on the room server, if it has one. */
  alias: string;
  /** When it last signed in. */
  lastLogin: string | null;
  /** It is banned. */
  isBanned: boolean;
  /** It may not chat. */
  isMuted: boolean;
  /** Its tokens, without their secrets. */
  tokens: TokenRecord[];
  /** Every match that it played. */
  matches: MatchRecord[];
  /** Every line that it said in a room. */
  chat: ChatRecord[];
};

/** A table that a round would have. */
export type PlannedTable = {
  /** In seating order. In a game of teams, the teams take turns. */
  usernames: string[];
  /** How many bots would fill it. */
  bots: number;
};

/** The answer to a ping. */
export type Pong = {
  /** That of the last state sent on this socket, or null before the first. */
  version: number | null;
  /** Unix milliseconds. */
  serverTime: number;
};

/** A place on the field, in metres. */
export type Position = {
  /** Along the field, from the blue side to the red. */
  x: number;
  /** The height, which is always 0 and is ignored when sent. By default 0. */
  y?: number;
  /** Across the field. */
  z: number;
};

export type Profile = {
  /** Their username. */
  username: string;
  /** Their name at the table. */
  name: string;
  /** They have no password, and no rating. */
  isGuest: boolean;
  /** When the account was made. */
  joinedAt: string;
  /** Their totals in each game. */
  games: Record<string, Totals>;
};

/** What a browser needs to subscribe. */
export type PushKey = {
  /** The hall's VAPID key in base64url: the `applicationServerKey`. */
  publicKey: string;
};

/** The kinds of notice that are pushed to a user's devices. */
export type PushKinds = {
  /** At first, all of them. */
  kinds: ("evening" | "invite" | "table" | "turn")[];
};

/** Where a user stands in the queue. */
export type QueueStatus = {
  /** It goes back to `waiting` if somebody at the table that was found does not come. */
  status: "idle" | "matched" | "waiting";
  /** The game that the ticket is for. */
  gameId?: string | null;
  /** Since they joined the queue. By default 0. */
  waitedSeconds?: number;
  /** The wait has been long enough to suggest `bots`. By default false. */
  botsOffered?: boolean;
  /** Once matched, the room where their seat is reserved. */
  roomId?: string | null;
  /** Once matched, the secret that opens the seat on the older protocols. */
  playerId?: string | null;
};

export type RankedPlayer = {
  /** Matches played. */
  played: number;
  /** Matches won. */
  won: number;
  /** The rating, which starts at 1500. */
  rating: number;
  /** How uncertain the rating is. */
  deviation: number;
  /** Rated matches played. */
  ratedPlayed: number;
  /** The rating rests on fewer than five matches. */
  provisional: boolean;
  /** The game's statistics, by name. */
  stats: Record<string, number>;
  /** The sum of their scores. */
  score: number;
  /** In a game of roles, `played`, `won` and `score` for each role. */
  sides: Record<string, Record<string, number>>;
  /** From 1. */
  rank: number;
  /** Their username. */
  username: string;
  /** Their name at the table. */
  name: string;
};

/** A part of the field, in metres. */
export type Rectangle = {
  /** Its edge toward the blue side. */
  minX: number;
  /** Its lower edge across the field. */
  minZ: number;
  /** Its edge toward the red side. */
  maxX: number;
  /** Its higher edge across the field. */
  maxZ: number;
};

/** This socket no longer shows the room. */
export type Removed = {
  /** Only after `kicked` is the way back barred. */
  reason: "away" | "closed" | "finished" | "kicked" | "left";
  /** The room that it showed. */
  roomId: string;
};

export type Replay = {
  /** The match's id. */
  id: string;
  /** The room's game. */
  gameId: string;
  /** The name that the lobby shows. */
  roomName: string;
  /** When it began. */
  startedAt: string;
  /** When it ended, or null while it runs. */
  endedAt: string | null;
  /** `won`, `draw`, `interrupted` or `running`. */
  outcome: Outcome;
  /** How it ended, in the game's own word. */
  reason: string | null;
  /** The winning team, or null if there is none. */
  winnerTeamId: number | null;
  /** It moves its players' ratings. */
  rated: boolean;
  /** It has ended, and its journal has not been pruned. */
  hasReplay: boolean;
  /** Those who played it. */
  players: MatchPlayer[];
  /** Its rounds, in a game that has them. */
  rounds: MatchRound[];
  /** Where it came from, if it is a retry. */
  retryOf: Origin | null;
  /** One for each journal entry of the match. */
  steps: MatchesStep[];
};

/** How the latest match ended. */
export type ResultState = {
  /** Its id in the records. */
  matchId: string;
  /** Such as `won`, `forfeit` or `interrupted`. */
  reason: string;
  /** In a game of teams. */
  winnerTeam: number | null;
  /** One for each player, leavers too. */
  standings: StandingState[];
};

/** A card that was judged and turned up. */
export type Reveal = {
  /** Every claim made about it, the judged one last. */
  path: ShownClaim[];
  /** Whether the defender believed that claim. */
  verdict: boolean;
  /** What it was. */
  card: Kind;
  /** Who took it face up. */
  taker: string;
};

export type Review = {
  /** Ask again while it is `pending`. */
  status: "pending" | "ready";
  /** From 0 to 1. */
  progress: number;
  /** Those judged so far, in order. Forced moves, and those of the clock or the server, are left out. */
  decisions: Decision[];
  /** What `loss` and `prospects` count. A chance of winning goes from 0 to 1. */
  unit: "chance" | "levels" | "points";
  /** The whole review in a sentence, once it is ready. */
  text: string | null;
  /** What the game proves of this seat's moves with every hand open. No grade depends on it. */
  marks: Mark[];
};

export type RoomDetail = {
  /** The room's id. */
  roomId: string;
  /** The name that the lobby shows. */
  roomName: string;
  /** The room's game. */
  gameId: string;
  /** How many seats are taken. */
  headcount: number;
  /** The fewest with whom a game starts. */
  minPlayers: number;
  /** The number of seats. */
  maxPlayers: number;
  /** Entering needs the room's password. */
  isLocked: boolean;
  /** 0 waiting, 1 playing, 2 between games. */
  state: number;
  /** A short code that serves wherever the room's id does. */
  inviteCode: string;
  /** Those who are seated, in joining order. */
  members: Member[];
};

export type RoomList = {
  /** The open rooms, newest first. */
  rooms: ListedRoom[];
  /** Which page, from 1. */
  page: number;
  /** How many pages there are. */
  pageCount: number;
};

/** The room and who is in it, which is the same for everybody. */
export type RoomState = {
  /** The room's id. */
  roomId: string;
  /** The game that is played here. */
  gameId: string;
  /** The name that the lobby shows. */
  roomName: string;
  /** A short code that serves wherever the id does. */
  inviteCode: string;
  /** Entering and watching need the password. */
  isLocked: boolean;
  /** `ended` lasts from the end of a game until somebody readies, comes or goes. */
  phase: "ended" | "playing" | "waiting";
  /** Null at a party's table. */
  hostSeat: string | null;
  /** The fewest with whom a game starts. */
  minPlayers: number;
  /** The number of seats. */
  maxPlayers: number;
  /** The game's options, never with set-up cards. */
  options: Record<string, unknown>;
  /** Whether the running game is rated, or between games whether the next would be. */
  rated: boolean;
  /** In joining order. */
  seats: SeatState[];
  /** In the order that they came. */
  watchers: WatcherState[];
  /** Those whom `room.unkick` can let back. */
  kicked: Person[];
  /** The party whose table this is. */
  partyId: string | null;
  /** Its party's other tables are dealt the same cards, so it has no hints, autoplay or watchers. */
  isDuplicate: boolean;
  /** `room.start` makes watchers of those who are not ready. */
  startsWhenReady: boolean;
  /** The game takes gestures and sends signals, and has no turns. */
  isRealtime: boolean;
  /** The game's teams, if it has any. */
  teams: number[];
  /** How many games have been dealt here. */
  gamesStarted: number;
  /** The room closes if its host leaves now. */
  closesWithHost: boolean;
  /** Its game is not installed just now. No clock runs until the game is back, and players may leave. */
  isSuspended: boolean;
  /** The time until which reserved seats wait for their players. */
  startsBy: number | null;
};

/** The way that a fighter faces, in degrees. */
export type Rotation = {
  /** Always 0, and ignored when sent. By default 0. */
  x?: number;
  /** The heading: 0 faces +z and 90 faces +x. */
  y: number;
  /** Always 0, and ignored when sent. By default 0. */
  z?: number;
};

/** How a round could be seated now. Send its tables and byes back to get exactly this. */
export type RoundPreview = {
  /** In order. */
  tables: PlannedTable[];
  /** The usernames of those who would get a point without playing. */
  byes: string[];
  /** The members who would not take part. */
  skipped: SkippedMember[];
  /** Its place in a knockout, where 1 starts a new one; otherwise 0. */
  stage: number;
  /** For a duplicate round, how many it would play; otherwise 0. */
  deals: number;
  /** The only contender who is free to play. Starting the round makes them champion, with no tables. */
  walkover: string | null;
};

/** A season, with its evenings and its table. */
export type Season = {
  /** Stands for `{season}` in a route. `/seasons/{seasonId}` is its page. */
  seasonId: string;
  /** What it is called. */
  seasonName: string;
  /** The username of whoever runs it. Empty if their account is gone and nobody took over. */
  organiser: string;
  /** How many of each player's best evenings count, or 0 for all. */
  bestOf: number;
  /** It has a password. */
  isLocked: boolean;
  /** It is over, and its table is final. */
  isClosed: boolean;
  /** The caller is reminded of its evenings. */
  isFollowing: boolean;
  /** Earliest first. */
  evenings: SeasonEvening[];
  /** Best first. A running evening counts as it goes. */
  standings: SeasonStanding[];
};

/** One evening of a season. */
export type SeasonEvening = {
  /** Names it to `move`, `cancel` and `count`. */
  eveningId: number;
  /** In UTC. */
  startsAt: string;
  /** The zone that it was planned in, if it was planned. */
  timeZone: string | null;
  /** Its party, from when that is opened until it is pruned. */
  partyId: string | null;
  /** `running` while its party is open. */
  state: "over" | "planned" | "running";
  /** Its points are in the standings. */
  counts: boolean;
  /** The usernames of its winners, once it is over. */
  champions: string[];
};

/** The seasons that the caller organises, follows or has come to. */
export type SeasonList = {
  /** The newest first, and 100 at most. */
  seasons: SeasonSummary[];
};

/** One row of a season's table. */
export type SeasonStanding = {
  /** From 1; equal points share one. */
  rank: number;
  /** Who. */
  username: string;
  /** Their name at the table. */
  name: string;
  /** The sum of their party points on their `bestOf` best evenings, to three decimals. */
  points: number;
  /** How many of the evenings that count they have played. */
  evenings: number;
  /** For each of the season's `evenings`: their points, or null if they missed it or it does not count. */
  eveningPoints: (number | null)[];
};

/** A standing group whose evenings add up. */
export type SeasonSummary = {
  /** Stands for `{season}` in a route. `/seasons/{seasonId}` is its page. */
  seasonId: string;
  /** What it is called. */
  seasonName: string;
  /** The username of whoever runs it. Empty if their account is gone and nobody took over. */
  organiser: string;
  /** How many of each player's best evenings count, or 0 for all. */
  bestOf: number;
  /** It has a password. */
  isLocked: boolean;
  /** It is over, and its table is final. */
  isClosed: boolean;
};

/** Whoever held a seat's cards at one table. */
export type SeatHolder = {
  /** From 1. */
  table: number;
  /** Null for a bot. */
  username: string | null;
  /** They left or stayed away, so the server played the hand and they earn nothing. */
  forfeited: boolean;
  /** The table's match, for its replay. Null if none was started. */
  matchId: string | null;
  /** The game's own score in each deal that the table finished. */
  scores: number[];
  /** What each of those deals earned, from 0 to 1. Null if no other table finished it. */
  shares: (number | null)[];
  /** For the round, from 0 to 1. */
  points: number;
};

/** One place at the table. */
export type SeatState = {
  /** The seat's public id, which opens nothing. */
  seat: string;
  /** Unique on this server. */
  username: string;
  /** What they are called at this table. */
  name: string;
  /** 1 or 2 once they are on a team. */
  team: number | null;
  /** The server's own bot has this seat. */
  isBot: boolean;
  /** The account belongs to somebody's program. */
  isProgram: boolean;
  /** They have a socket at the table. */
  isOnline: boolean;
  /** They have been away for longer than the grace period. */
  isAbsent: boolean;
  /** They want the next game to start. */
  isReady: boolean;
  /** The server is playing for this person. */
  isAutoplay: boolean;
  /** They gave up the seat during the match that is on show. */
  hasLeft: boolean;
  /** The games that they have won at this table. */
  wins: number;
  /** The total of their scores at this table. */
  score: number;
};

export type Seated = {
  /** The room's id. */
  roomId: string;
  /** The seat's secret, which opens it on /api/ws. */
  playerId: string;
  /** The room's game. */
  gameId: string;
  /** A short code that serves wherever the room's id does. */
  inviteCode: string;
  /** Their username. */
  username: string;
  /** Only for a caller who has just become a guest. */
  token?: string;
};

export type Seating = "knockout" | "mixed" | "swiss";

/** How a finished deal was scored. */
export type Settlement = {
  /** The landlord's seat. */
  landlord: string;
  /** What the bidding came to, robberies included. */
  bid: number;
  /** Each doubled the bid. */
  robberies: number;
  /** Whether the landlord played with an open hand. */
  openHand: boolean;
  /** How many bombs and rockets were played. */
  bombs: number;
  /** Whether the deal ended in a spring. */
  spring: boolean;
  /** The bid, doubled for an open hand, each bomb and a spring. */
  stake: number;
  /** The seats that doubled. */
  doubled: string[];
  /** What each seat scored. */
  points: Record<string, number>;
};

/** What somebody said of a card as they handed it over. */
export type ShownClaim = {
  /** Who said it. */
  seat: string;
  /** Who was handed the card. */
  target: string;
  /** What they said that it is. */
  claim: Kind;
};

/** One of the four players. */
export type ShownFighter = {
  /** Their seat. */
  seat: string;
  /** 1 is blue and 2 is red. */
  team: number;
  /** Where they stand. Between states, `moved` signals keep it up to date. */
  position: Position;
  /** Which way they face. */
  rotation: Rotation;
  /** From 100. At 0 they are out until the next round. */
  hp: number;
  /** The last hits that they have given in this match. */
  kills: number;
};

/** The ground that is fought on. */
export type ShownMap = {
  /** As in the room's options. */
  name: MapName;
  /** Nobody can leave it. */
  bounds: Rectangle;
  /** They stop fighters and shots. */
  walls: Rectangle[];
  /** One for each of the view's `fighters`, in their order. */
  spawns: Spawn[];
};

/** A player as the whole table sees them. */
export type ShownPlayer = {
  /** Their seat. */
  seat: string;
  /** How many cards they hold. */
  count: number;
  /** The cards that they have taken, the latest last. */
  faceUp: Kind[];
  /** Why they are out, or null while they play. */
  out: Downfall | null;
};

/** Why a member is left out of a round. */
export type Skipped = "knockedOut" | "missing" | "seatedElsewhere" | "sitsOut" | "waits";

/** Somebody whom a round would leave out. */
export type SkippedMember = {
  /** Who. */
  username: string;
  /** Why. */
  reason: Skipped;
};

/** How a position ends with best play. */
export type Solution = {
  /** 0 for the mover, 1 for the opponent, or null if the search gave up. */
  winner: number | null;
  /** The mover's cards as text, `pass`, or null if there is no move to name. */
  move: string | null;
};

/** Somebody bid. */
export type SpadesBidEvent = {
  /** Names the event. */
  kind: "bid";
  /** Who bid. */
  seat: string;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** How many they mean to take. */
  tricks: number;
};

/** Say how many tricks you will take. */
export type SpadesBidMove = {
  /** Names the move. */
  kind: "bid";
  /** From 0 to the size of your hand. */
  tricks: number;
};

/** Somebody bid nil blind, or chose to look at their cards. */
export type SpadesBlindEvent = {
  /** Names the event. */
  kind: "blind";
  /** Who answered. */
  seat: string;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** Whether they bid it. */
  yes: boolean;
};

/** Answer whether you bid nil before you have seen your cards. */
export type SpadesBlindMove = {
  /** Names the move. */
  kind: "blind";
  /** With false, you see your cards and bid in your turn. */
  yes: boolean;
};

/** The cards were dealt for a deal after the first. */
export type SpadesDealEvent = {
  /** Names the event. */
  kind: "deal";
  /** Whose doing it is. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** From 2. */
  dealNumber: number;
  /** The seat that dealt. */
  dealer: string;
  /** The card that was turned up to name trumps. */
  trump: Card | null;
};

/** Somebody played a card. */
export type SpadesPlayEvent = {
  /** Names the event. */
  kind: "play";
  /** Who played. */
  seat: string;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** The one card. */
  cards: Card[];
};

/** Lay down cards. */
export type SpadesPlayMove = {
  /** Names the move. */
  kind: "play";
  /** From your hand, in any order. */
  cards: Card[];
};

/** A deal is over. */
export type SpadesScoreEvent = {
  /** Names the event. */
  kind: "score";
  /** Whom it is about, if anybody. */
  seat: string | null;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** From 1. */
  dealNumber: number;
  /** What each seat scored: the new row of the sheet. */
  points: Record<string, number>;
  /** What the deal adds to each seat's statistics. */
  stats?: Record<string, Record<string, number>>;
};

/** Somebody took the trick. */
export type SpadesTrickEvent = {
  /** Names the event. */
  kind: "trick";
  /** Who took it. */
  seat: string;
  /** The clock made this move, or the server did for a person. */
  auto: boolean;
  /** Its cards, from the lead on. */
  cards: Card[];
};

/** Where a fighter begins each round. */
export type Spawn = {
  /** Whose it is. */
  team: number;
  /** Where it lies. */
  position: Position;
};

export type Stage = "MATCH_ENDED" | "MATCH_STARTING" | "ROUND_ENDING" | "ROUND_ONGOING" | "ROUND_STARTING";

/** How one player finished. */
export type StandingState = {
  /** The seat's public id, which opens nothing. */
  seat: string;
  /** Unique on this server. */
  username: string;
  /** What they are called at this table. */
  name: string;
  /** Never true for a leaver. */
  won: boolean;
  /** The players of one side win or lose together. */
  side: string | null;
  /** Their points from this match. */
  score: number;
  /** From 1, and equals share one. */
  rank: number;
  /** They left, or stayed away, before their result was settled. */
  left: boolean;
  /** The game's own figures for them. */
  stats: Record<string, number>;
};

/** All that one recipient may see of a room. */
export type State = {
  /** The room's version: the same for everybody, and it only rises. */
  version: number;
  /** Unix milliseconds, as all times are. */
  serverTime: number;
  /** The room and who is in it. */
  room: RoomState;
  /** The recipient's part in it. */
  you: You;
  /** The seats whose turn it is. */
  toMove: string[];
  /** When the running game moves on by itself. */
  deadline: number | null;
  /** The latest game as this recipient may see it, or null before the first. */
  view: unknown;
  /** What the whole table saw since the previous state, each with `kind`, `seat` and `auto`. */
  events: Record<string, unknown>[];
  /** From the end of a game until the next one starts. */
  result: ResultState | null;
};

export type TokenRecord = {
  /** The name that its owner gave it. */
  label: string;
  /** When it was made. */
  createdAt: string;
  /** When it was last used. */
  usedAt: string;
};

export type Totals = {
  /** Matches played. */
  played: number;
  /** Matches won. */
  won: number;
  /** The rating, which starts at 1500. */
  rating: number;
  /** How uncertain the rating is. */
  deviation: number;
  /** Rated matches played. */
  ratedPlayed: number;
  /** The rating rests on fewer than five matches. */
  provisional: boolean;
  /** The game's statistics, by name. */
  stats: Record<string, number>;
  /** The sum of their scores. */
  score: number;
  /** In a game of roles, `played`, `won` and `score` for each role. */
  sides: Record<string, Record<string, number>>;
};

/** One payer's tribute, as far as it has gone. */
export type TributeView = {
  /** The payer. */
  seat: string;
  /** Null until it is paid, and for a refusal. */
  paid: Card | null;
  /** The receiver, once every payer has paid. */
  to: string | null;
  /** What the receiver gave back. */
  returned: Card | null;
};

/** A card in a trick. */
export type TrickCard = {
  /** Who played it. */
  seat: string;
  /** The card. */
  card: Card;
};

/** A match of a trick-taking game. */
export type TrickView = {
  /** Your cards, in the order in which they are held. A watcher has none. */
  hand?: Card[];
  /** How many cards each seat holds, in the order of play. */
  counts: Record<string, number>;
  /** From 1. */
  dealNumber: number;
  /** How many deals the match has, unless it is played to a score. */
  deals: number | null;
  /** The score that ends the match, if one does. */
  target: number | null;
  /** The seat that dealt. */
  dealer: string;
  /** Each seat's points in each finished deal. */
  sheet: Record<string, number>[];
  /** The sums of the sheet. */
  totals: Record<string, number>;
  /** Whether points are bad. */
  lowestWins: boolean;
  /** Each seat's side, in a game of partners. */
  sides: Record<string, string> | null;
  /** Each seat's statistics over the finished deals, such as its bags. */
  stats: Record<string, Record<string, number>>;
  /** Every seat's cards, in a replay alone. */
  hands?: Record<string, Card[]> | null;
  /** Nobody moves while it is `paused`, which it is briefly after a trick or a deal. */
  phase: "bidding" | "passing" | "paused" | "playing";
  /** The cards on the table, from the lead on. A finished trick stays for its pause. */
  trick: TrickCard[];
  /** The latest finished trick of this deal. */
  lastTrick: LastTrick | null;
  /** How many each seat has taken in this deal. */
  tricks: Record<string, number>;
  /** What the cards in those tricks count, in a game where cards do. */
  points: Record<string, number> | null;
  /** The bids so far, in a game with bidding. */
  bids: Record<string, number> | null;
  /** Whether a bid of 0 is called nil. */
  nil: boolean;
  /** The seats that bid nil without looking. Your `hand` is empty until you have answered. */
  blind: string[];
  /** The card that was turned up to name trumps. */
  trump: Card | null;
  /** The suit that is trumps. */
  trumpSuit: number | null;
  /** Null in a deal with no passing. */
  gift: Gift | null;
};

/** The types of play. */
export type Type = "bomb" | "fullHouse" | "jokerBomb" | "pair" | "plate" | "single" | "straight" | "straightFlush" | "triple" | "tube";

/** The notices that have not been dismissed, and are not out of date. A turn is never among them. */
export type WaitingNotices = {
  /** The latest three, oldest first. */
  notices: Notice[];
};

/** Somebody who is shown the room without a seat. */
export type WatcherState = {
  /** Null if they are not signed in. */
  username: string | null;
  /** Null if they are not signed in. */
  name: string | null;
  /** They have asked for the next free seat. */
  wantsSeat: boolean;
};

/** The recipient's part in the room. */
export type You = {
  /** Null for a watcher. */
  seat: string | null;
  /** A watcher's request for the next free seat stands. */
  wantsSeat: boolean;
};
