import {
  sameCell,
  step,
  type AsyncOptions,
  type HintResult,
  type SolveOptions,
  type SolveResult,
} from '@puzzles/grid';
import { hintFrom, runInSlices, runNow, stateLimit, type Work } from '@puzzles/grid/internal';
import { readMove, type Move } from './moves';
import { solveOrBound, usualLimit } from './solver/effort';
import { problemOf } from './solver/problem';
import { createState, type State } from './state';

/**
 * Finds an answer with the fewest moves, from any position. Where the search stops first, it gives `atLeast` and
 * `best`. A malformed state throws `ParseError`.
 */
export function solve(state: State, options?: SolveOptions): SolveResult<Move> {
  return runNow(solving(state, options));
}

/** `solve` in slices that leave the event loop free. */
export async function solveAsync(
  state: State,
  options?: SolveOptions & AsyncOptions,
): Promise<SolveResult<Move>> {
  return runInSlices(solving(state, options), options);
}

/** One peg's way to rest along a shortest answer, and how many moves remain. If stopped, along `best`. */
export function hint(state: State, options?: SolveOptions): HintResult<Move> {
  return hintFrom(solve(state, options), firstTrip);
}

/** `hint` in slices that leave the event loop free. */
export async function hintAsync(
  state: State,
  options?: SolveOptions & AsyncOptions,
): Promise<HintResult<Move>> {
  return hintFrom(await solveAsync(state, options), firstTrip);
}

function solving(state: State, options?: SolveOptions): Work<SolveResult<Move>> {
  const problem = problemOf(createState(state));
  return solveOrBound(problem, stateLimit(options, usualLimit(problem)));
}

/** The moves up to where another peg takes over. */
function firstTrip(moves: Move[]): Move[] {
  const parts = moves.map((move) => readMove(move)!);
  const end = parts.findIndex(({ from }, i) => {
    const before = parts[i - 1];
    return before && !sameCell(from, step(before.from, before.direction));
  });
  return end < 0 ? moves : moves.slice(0, end);
}
