import type { Contest, Requirement, SolveOptions } from '@puzzles/grid';
import { describe } from '@puzzles/grid/internal';

/** Options of `verify`. */
export interface VerifyOptions extends SolveOptions {
  /** `'solved'` by default, which runs no search. */
  readonly require?: Requirement | undefined;
  /** Reject an answer with more moves than this. There is no limit by default. */
  readonly maxMoves?: number | undefined;
}

/** Where a contest has no canonical answer, which shortest one the solver finds may change with any release. */
export function checkedRequirement(
  { kind, contest }: { readonly kind: string; readonly contest?: Contest },
  required: Requirement,
): Requirement {
  const known = ['solved', 'shortest', ...(contest && contest.require !== 'canonical' ? [] : ['canonical'])];
  if (known.includes(required)) return required;
  throw new RangeError(`For ${kind}, require must be one of ${known.join(', ')}, not ${describe(required)}.`);
}
