import type { Cell } from './cell';
import type { SolveOptions, SolveResult } from './search';

/** What came of a move: the next state and the cells of what moved, or the rule that forbids it. */
export type PlayResult<State, Code extends string = string> =
  | { readonly ok: true; readonly state: State; readonly from: Cell; readonly to: Cell }
  | { readonly ok: false; readonly code: Code; readonly message: string };

/** Options of `format`. */
export interface FormatOptions {
  /** Draw the board for a reader, even where the contest's format could hold it. */
  readonly picture?: boolean | undefined;
}

/** All that generic code needs of a puzzle. Each puzzle package, imported as a namespace, is one. */
export interface Puzzle<State, Move extends string> {
  /** The puzzle's name on the command line and in states, IDs and records. */
  readonly kind: string;
  /** Reads a puzzle's text or ID, or throws `ParseError`. */
  parse(text: string): State;
  /** Writes text that `parse` reads back as the same state. */
  format(state: State, options?: FormatOptions): string;
  /** Reads an answer without judging it, or throws `ParseError`. */
  parseMoves(text: string): Move[];
  /** Writes an answer in the contest's format. */
  formatMoves(moves: readonly Move[]): string;
  /** Every move that `play` accepts. */
  legalMoves(state: State): Move[];
  /** Makes a move or says why it is illegal. The given state stays as it is. */
  play(state: State, move: Move): PlayResult<State>;
  /** Whether the goal is reached. */
  isSolved(state: State): boolean;
  /** Finds a shortest answer. */
  solve(state: State, options?: SolveOptions): SolveResult<Move>;
}
