// The shapes that HOBULHO's scripts pass to each other.

import type { Games } from "gamehall-client";
import type { BoardTable } from "../table/types.js";

export type Table = BoardTable<"HOBULHO">;
export type View = Games["HOBULHO"]["view"];
export type Kind = View["hand"][number];
export type Player = View["players"][number];
export type Pending = NonNullable<View["pending"]>;
export type Reveal = NonNullable<View["reveal"]>;
export type Claim = Pending["path"][number];
export type Attack = Extract<Games["HOBULHO"]["move"], { kind: "attack" }>;
export type Judgement = Omit<Extract<Games["HOBULHO"]["event"], { kind: "judge" }>, "kind">;
