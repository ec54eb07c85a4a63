import type { SolveOptions } from '@puzzles/grid';
import { describe } from '@puzzles/grid/internal';

/** How good an answer must be: any that solves, one with the fewest moves, or the very one that `solve` gives. */
export type Requirement = 'solved' | 'shortest' | 'canonical';

/** Options of `verify`. */
export interface VerifyOptions extends SolveOptions {
  /** `'solved'` by default, which runs no search. */
  readonly require?: Requirement | undefined;
  /** Reject an answer with more moves than this. There is no limit by default. */
  readonly maxMoves?: number | undefined;
}

/** What each puzzle's contest asks of an answer, as options of `verify`. */
export const contestOptions: Readonly<Record<'toddler-toy' | 'tile-maze', VerifyOptions>> = {
  'toddler-toy': { require: 'solved', maxMoves: 1000 },
  'tile-maze': { require: 'canonical' },
};

/** Where a contest has no canonical answer, which shortest one the solver finds may change with any release. */
export function checkedRequirement(kind: string, required: Requirement): Requirement {
  const contest = (contestOptions as Partial<Record<string, VerifyOptions>>)[kind];
  const known = ['solved', 'shortest', ...(contest && contest.require !== 'canonical' ? [] : ['canonical'])];
  if (known.includes(required)) return required;
  throw new RangeError(`For ${kind}, require must be one of ${known.join(', ')}, not ${describe(required)}.`);
}
