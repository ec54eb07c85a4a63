import * as maze from '@puzzles/tile-maze';
import * as toy from '@puzzles/toddler-toy';
import type { VerifyOptions } from './options';
import type { Verdict } from './verdict';
import { verify } from './verify';

/** What the two contests ask of an answer on a standard board, as options of `verify`. */
export const contestOptions: Readonly<Record<'toddler-toy' | 'tile-maze', VerifyOptions>> = {
  'toddler-toy': toy.contest,
  'tile-maze': maze.contest,
};

/** Judges as the contest does: any answer that solves the toy within 1,000 moves. */
export function verifyToddlerToy(
  start: string | toy.State,
  answer: string | readonly toy.Move[],
  options?: VerifyOptions,
): Verdict {
  return verify(toy, start, answer, withDefaults(contestOptions[toy.kind], options));
}

/** Judges as the contest does: only the canonical answer. */
export function verifyTileMaze(
  start: string | maze.State,
  answer: string | readonly maze.Move[],
  options?: VerifyOptions,
): Verdict {
  return verify(maze, start, answer, withDefaults(contestOptions[maze.kind], options));
}

/** Unlike a spread, this keeps a default where an option is there but `undefined`. */
function withDefaults(defaults: VerifyOptions, options: VerifyOptions = {}): VerifyOptions {
  const { require = defaults.require, maxMoves = defaults.maxMoves, maxStates } = options;
  return { require, maxMoves, maxStates };
}
