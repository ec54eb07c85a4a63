import { toId } from './id';
import type { Move } from './moves';
import { solve } from './solve';
import type { State } from './state';

/**
 * A text that two mazes share if they have the same canonical answer. A level's `solution` spares the search. A maze
 * with no known answer is like itself alone.
 */
export function likeness({
  state,
  solution,
}: {
  readonly state: State;
  readonly solution?: readonly Move[];
}): string {
  const moves = solution ?? (solve(state) as { moves?: Move[] }).moves;
  return moves?.length ? moves.join('') : toId(state);
}
