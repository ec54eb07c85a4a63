import type { SolveResult } from '@puzzles/grid';
import type { Measures } from './verdict';

/** The most that a rejected answer can score. */
const PARTIAL = 0.9;

/**
 * The partial credit for legal `moves`, from a search of their start and one of their end. `searchEnd` runs only if
 * the first search leaves the distance open.
 */
export function partialCredit(
  moves: readonly string[],
  fromStart: SolveResult<string>,
  searchEnd: () => SolveResult<string>,
): Measures {
  if (fromStart.status === 'unsolvable') return { score: 0 };
  const isProven = fromStart.status === 'solved';
  const isOnTheWay = isProven && moves.every((move, i) => move === fromStart.moves[i]);
  const fromEnd = isOnTheWay ? { ...fromStart, moves: fromStart.moves.slice(moves.length) } : searchEnd();
  const fewest = lowerBound(fromStart);
  const known = isProven && { fewest };
  if (fromEnd.status === 'unsolvable') return { ...known, score: 0 };

  // A move brings the goal at most one nearer. That keeps the score within bounds when the second search stops early.
  const remaining = Math.max(lowerBound(fromEnd), fewest - moves.length);
  const score = fewest > remaining ? PARTIAL * ((fewest - remaining) / (moves.length + remaining)) : 0;
  const isEstimated = !isProven || fromEnd.status === 'stopped';
  return { ...known, remaining, score, ...(isEstimated && { estimated: true }) };
}

function lowerBound(result: Exclude<SolveResult<string>, { status: 'unsolvable' }>): number {
  return result.status === 'solved' ? result.moves.length : (result.atLeast ?? 0);
}
