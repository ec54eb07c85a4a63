import type { PuzzlePackage, SolveResult } from '@puzzles/grid';
import { assess } from './assess';
import { Memory } from './memory';
import { checkedOptions, withContest, type VerifyOptions } from './options';
import { checkPuzzle, readStart } from './read';
import type { Verdict } from './verdict';

/** Options of a judge. */
export interface JudgeOptions extends VerifyOptions {
  /** Add `end`. */
  readonly state?: boolean | undefined;
}

/** The last legal position of an answer, from which a next one can go on. */
export interface End<Move> {
  readonly id: string;
  /** The position as text. */
  readonly puzzle: string;
  readonly legalMoves: Move[];
}

/** Judges an answer as `verify` does. */
export type Judge<State = object, Move = string> = (
  start: string | State,
  answer: string | readonly Move[],
  options?: JudgeOptions,
) => Verdict & { readonly end?: End<Move> };

// Room for a set of ten thousand puzzles that is answered several times over, in a few megabytes. The positions
// where answers end are kept apart, or they would crowd the puzzles out.
const REMEMBERED_STARTS = 12_000;
const REMEMBERED_ENDS = 2000;

/** A judge for many answers. It goes by the contest's rules unless told otherwise, and remembers its searches. */
export function createJudge<State, Move extends string>(
  puzzle: PuzzlePackage<State, Move>,
): Judge<State, Move> {
  checkPuzzle(puzzle);
  const starts = new Memory<SolveResult<Move>>(REMEMBERED_STARTS);
  const ends = new Memory<SolveResult<Move>>(REMEMBERED_ENDS);

  return (start, answer, options = {}) => {
    const first = readStart(puzzle, start);
    const settings = checkedOptions(puzzle, withContest(puzzle, first, options));
    const { maxStates } = settings;
    const solve = (state: State): SolveResult<Move> => {
      const key = JSON.stringify([state, String(maxStates)]);
      const memory = state === first ? starts : ends;
      return starts.get(key) ?? ends.get(key) ?? memory.set(key, puzzle.solve(state, { maxStates }));
    };
    const wantsEnd = options.state === true;
    const { verdict, last } = assess(puzzle, first, answer, { solve, wantsEnd, ...settings });
    if (!wantsEnd) return verdict;
    const end = { id: puzzle.toId(last), puzzle: puzzle.format(last), legalMoves: puzzle.legalMoves(last) };
    return { ...verdict, end };
  };
}
