import type { Puzzle, SolveResult } from '@puzzles/grid';
import { assess } from './assess';
import { checkedOptions, type VerifyOptions } from './options';
import { readStart } from './read';
import type { Verdict } from './verdict';

/** Judges an answer by playing it through the rules. A bad puzzle throws `ParseError`; a bad answer never throws. */
export function verify<State, Move extends string>(
  puzzle: Puzzle<State, Move>,
  start: string | NoInfer<State>,
  answer: string | readonly NoInfer<Move>[],
  options: VerifyOptions = {},
): Verdict {
  return verifyState(puzzle, readStart(puzzle, start), answer, options);
}

export function verifyState<State, Move extends string>(
  puzzle: Puzzle<State, Move>,
  first: State,
  answer: unknown,
  options: VerifyOptions,
): Verdict {
  const settings = checkedOptions(puzzle, options);
  const solve = (state: State): SolveResult<Move> => puzzle.solve(state, { maxStates: settings.maxStates });
  return assess(puzzle, first, answer, { solve, wantsEnd: false, ...settings }).verdict;
}
