// The plain data that rules and games take and give. Seats and cards count from 0.

export interface Dice {
  readonly count: number;
  readonly faces: number;
}

/** The keys of a rule file, spelled as they are there. */
export type RuleKeys = Record<string, unknown>;

export interface SquareInfo {
  readonly at: number;
  readonly goose: boolean;
  readonly kind: string;
  readonly label: string | null;
  readonly to: number | null;
  readonly skip: number;
  readonly hold: boolean;
  readonly again: boolean;
  readonly fee: number | null;
  readonly back: boolean;
  readonly repeat: boolean;
  readonly deck: string | null;
  /** Totals, faces or "double": the rolls that let a piece leave. */
  readonly needs: readonly (number | readonly number[] | "double")[];
  readonly untilPassed: boolean;
  readonly collision: string | null;
}

export interface Card {
  readonly label: string | null;
  readonly weight: number;
  readonly to: number | null;
  readonly by: number | null;
  readonly back: boolean;
  readonly skip: number;
  readonly hold: boolean;
  readonly again: boolean;
  readonly fee: number;
}

/** A whole number below 2⁵³, or a BigInt or its digits below 2⁶⁴. */
export type Seed = number | bigint | `${bigint}`;

export interface Setup {
  /** A count, or names. Two, if the rules allow it. */
  players?: number | readonly string[];
  /** Of the game's own dice. Without one, each game differs. */
  seed?: Seed;
  /** The seat that throws first. */
  first?: number;
  /** Whether the highest throw decides who begins. */
  rollOff?: boolean;
  /** Where the pieces begin. */
  positions?: readonly number[];
  /** Whether the others play on for places after the first has finished. */
  playOn?: boolean;
  /** Tokens that are left from an earlier game. */
  pool?: number;
}

/** What the host does to a piece between throws. */
export interface Action {
  to?: number;
  by?: number;
  /** Whether the new square acts. */
  lands?: boolean;
  skip?: number;
  hold?: boolean;
  free?: boolean;
  /** Paid into the pool, or out of it if negative. */
  fee?: number;
}

/** A roll, a card or what the host did, as a save has it. */
export type Input =
  | number[]
  | { card: number }
  | ({ act: number } & Action)
  | { pass_turn: true }
  | { leave: number };

export type Status = "playing" | "won" | "draw";

export interface Wait {
  readonly isFree: boolean;
  readonly isHeld: boolean;
  /** The turns that are still to be missed; for a held piece, at most. */
  readonly turns: number | null;
}

export interface Standing {
  /** From 1. Pieces that are level share a place. */
  readonly place: number;
  readonly seat: number;
}

/** The whole present state, with no history and no seed. */
export interface Snapshot {
  rules: object | string;
  pieces: Record<string, unknown>[];
  [key: string]: unknown;
}
