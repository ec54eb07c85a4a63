import type { PuzzlePackage, SolveResult } from '@puzzles/grid';
import { verify, type Requirement, type Verdict } from '@puzzles/verify';

export interface JudgeOptions {
  readonly require?: Requirement | undefined;
  readonly maxStates?: number | undefined;
}

export type Judge = (start: string | object, answer: unknown) => Verdict;

// Room for a set of ten thousand puzzles that is answered several times over, in a few megabytes.
const REMEMBERED_PUZZLES = 12_000;

/** Judges by the contest's rules unless told otherwise, and solves a puzzle once however many answers it gets. */
export function createJudge(puzzle: PuzzlePackage, { require, maxStates }: JudgeOptions): Judge {
  const { contest } = puzzle;
  const options = { ...contest, require: require ?? contest.require, maxStates };
  // A Map keeps its keys in the order they were set, so the first is the one unused for longest.
  const results = new Map<string, SolveResult<string> | string>();

  const solve = (state: object): SolveResult<string> => {
    const id = puzzle.toId(state);
    const result = results.get(id) ?? compact(puzzle.solve(state, options));
    results.delete(id);
    results.set(id, result);
    if (results.size > REMEMBERED_PUZZLES) results.delete(results.keys().next().value!);
    return typeof result === 'string'
      ? { status: 'solved', moves: puzzle.parseMoves(result), explored: 0 }
      : result;
  };
  const compact = (result: SolveResult<string>): SolveResult<string> | string =>
    result.status === 'solved' ? puzzle.formatMoves(result.moves) : result;

  const remembering = { ...puzzle, solve };
  return (start, answer) => verify(remembering, start, answer as string, options);
}
