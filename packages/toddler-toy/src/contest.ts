import { boardOf, sizes } from './board';
import { formatMoves, type Move } from './moves';
import { solve } from './solve';
import { checkedTeeth, kind } from './state';

/** The class that TopCoder's problem ToddlerToy asks for. */
export class ToddlerToy {
  /** A shortest answer in the contest's format. A malformed arrangement throws `ParseError`. */
  solve(start: readonly string[], goal: readonly string[]): string {
    // Every goal can be reached, and the search has no limit.
    const { moves } = solve({ kind, board: boardOf(checkedTeeth(start, 'start', sizes.standard)), goal }) as {
      moves: Move[];
    };
    return formatMoves(moves);
  }
}
