import type { Cell } from './cell';

/** What one tap can do: legal moves that take one piece from a cell to another. */
export interface Action<Move> {
  readonly moves: Move[];
  readonly from: Cell;
  readonly to: Cell;
}
