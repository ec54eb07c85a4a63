import type { Puzzle, SolveResult } from '@puzzles/grid';

/**
 * An answer that strays often ends on the solver's way all the same, and then needs no search of its own. That way is
 * a shortest one, so an `end` that was reached in so many `moves` lies no further along it.
 */
export function restOfTheWay<State, Move extends string>(
  puzzle: Puzzle<State, Move>,
  start: State,
  way: SolveResult<Move>,
  end: State,
  moves: number,
): SolveResult<Move> | undefined {
  if (way.status !== 'solved') return undefined;
  let state = start;
  for (const [index, move] of way.moves.slice(0, moves + 1).entries()) {
    if (isSameData(state, end)) return { ...way, moves: way.moves.slice(index) };
    state = (puzzle.play(state, move) as { state: State }).state;
  }
  return undefined;
}

/** Compares JSON data without writing it out, which is much faster because most states differ early. */
function isSameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, i) => isSameData(item, other[i]));
  if (!isPlainObject(one) || !isPlainObject(other)) return false;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((key) => isSameData(one[key], other[key]));
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}
