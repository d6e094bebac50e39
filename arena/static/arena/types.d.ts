// What the arena's scripts pass to each other. Distances are in metres, and headings in degrees.

import type { Games } from "gamehall-client";
import type { BoardTable } from "../table/types.js";

export type Table = BoardTable<"arena">;
export type View = Games["arena"]["view"];
export type ArenaMap = View["map"];
export type Wall = ArenaMap["bounds"];
export type Fighter = View["fighters"][number];
export type Options = { roundsToWin: number; roundSeconds: number; prepSeconds: number };

/** A point or a direction on the map. */
export type Place = { x: number; z: number };
export type Pose = Place & { heading: number };
/** By seat. */
export type Poses = Map<string, Pose>;
/** A point or a direction on the screen. */
export type Point = { x: number; y: number };

/** What the player asks for in one frame. A mouse gives a `target`, and a stick a `heading`. */
export type Intent = { walk: Place; turn: number; target: Place | null; heading: number | null; fire: boolean };

export type Tracer = { at: number; origin: Place; end: Place; team: number };
export type Hit = Extract<Games["arena"]["event"], { kind: "hit" }> & { at: number };
export type DrawnFighter = Fighter & Pose & { name: string; isMe: boolean; isOffline: boolean; hasLeft: boolean };
/** All that is painted for one moment. */
export type Scene = { time: number; fighters: DrawnFighter[]; tracers: Tracer[]; hits: Hit[] };
