import { boardOf } from './board';
import { formatMoves } from './moves';
import { solve } from './solve';
import { checkedTeeth, kind } from './state';

/** The class that TopCoder's problem ToddlerToy asks for. */
export class ToddlerToy {
  /** A shortest answer in the contest's format. A malformed arrangement throws `ParseError`. */
  solve(start: readonly string[], goal: readonly string[]): string {
    const result = solve({ kind, board: boardOf(checkedTeeth(start, 'start')), goal });
    if (result.status !== 'solved') throw new Error('The search failed.');
    return formatMoves(result.moves);
  }
}
