import type { PuzzlePackage } from '@puzzles/grid';
import * as maze from '@puzzles/tile-maze';
import * as toy from '@puzzles/toddler-toy';
import { withContest, type VerifyOptions } from './options';
import { readStart } from './read';
import type { Verdict } from './verdict';
import { verifyState } from './verify';

/** What the two contests ask of an answer on a standard board, as options of `verify`. */
export const contestOptions: Readonly<Record<'toddler-toy' | 'tile-maze', VerifyOptions>> = {
  'toddler-toy': toy.contest,
  'tile-maze': maze.contest,
};

/** Judges as the contest does: any answer that solves the toy, which on the standard one may have 1,000 moves. */
export function verifyToddlerToy(
  start: string | toy.State,
  answer: string | readonly toy.Move[],
  options?: VerifyOptions,
): Verdict {
  return verifyAsContest(toy, start, answer, options);
}

/** Judges as the contest does: only the canonical answer. */
export function verifyTileMaze(
  start: string | maze.State,
  answer: string | readonly maze.Move[],
  options?: VerifyOptions,
): Verdict {
  return verifyAsContest(maze, start, answer, options);
}

function verifyAsContest<State, Move extends string>(
  puzzle: PuzzlePackage<State, Move>,
  start: string | State,
  answer: unknown,
  options: VerifyOptions = {},
): Verdict {
  const first = readStart(puzzle, start);
  return verifyState(puzzle, first, answer, withContest(puzzle, first, options));
}
