// The names of what the server sends. Each is defined by its place in the generated wire.d.ts.

import type * as wire from "./wire.js";

export type { Events, Games, Replies } from "./wire.js";
export type { wire };

export type Json = Record<string, unknown>;
/** A `kind`, and whatever that kind takes. */
export type Move = { kind: string; [field: string]: unknown };
export type GameEvent = Move & { seat: string | null; auto: boolean };

export interface State<View = Json, Event = GameEvent> extends Omit<wire.Events["state"], "view" | "events"> {
  /** The game as this user may see it, or null before the first deal. */
  view: View | null;
  events: Event[];
}
export type Room = State["room"];
export type Seat = Room["seats"][number];
export type Person = Pick<Seat, "username" | "name">;
export type Result = NonNullable<State["result"]>;
export type Standing = Result["standings"][number];
export type HeldSeat = NonNullable<wire.Events["hello"]["seat"]>;
export type ChatLine = wire.Events["chat"];
export type Notice = wire.Events["notice"];
export type KnownPerson = wire.Replies["GET /api/people"]["people"][number];
export type Ticket = wire.Events["queue"];

export type PartyState = wire.Events["party"];
export type PartyLine = wire.Events["party.chat"];
export type PartyRound = NonNullable<PartyState["round"]>;
export type Seating = PartyRound["seating"];
export type RoundPreview = wire.Replies["POST /api/parties/{party}/preview"];
export type SeasonState = wire.Replies["GET /api/seasons/{season}"];

export type Account = wire.Replies["GET /api/auth/me"];
export type Match = wire.Replies["GET /api/matches/{match}"];
export type Replay = wire.Replies["GET /api/matches/{match}/replay"];
export type Review = wire.Replies["GET /api/matches/{match}/review"];
