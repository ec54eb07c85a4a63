import { sameCell, type Cell } from '@puzzles/grid';
import type { Rules } from './view';

export interface Route<State, Move> {
  readonly to: Cell;
  readonly moves: Move[];
  readonly state: State;
}

/** The shortest way of one piece to each cell that it can reach alone. The first route stays where it is. */
export function routesFrom<State, Move extends string>(
  puzzle: Rules<State, Move>,
  start: State,
  piece: Cell,
): Route<State, Move>[] {
  const routes: Route<State, Move>[] = [{ to: piece, moves: [], state: start }];
  for (const { to, moves, state } of routes) {
    for (const move of puzzle.legalMoves(state)) {
      const result = puzzle.play(state, move);
      if (!result.ok || !sameCell(result.from, to) || routes.some((route) => sameCell(route.to, result.to)))
        continue;
      routes.push({ to: result.to, moves: [...moves, move], state: result.state });
    }
  }
  return routes;
}

/** The first of the items that are least far away. */
export function nearest<Item>(items: readonly Item[], distance: (item: Item) => number): Item {
  return items.reduce((best, item) => (distance(item) < distance(best) ? item : best));
}
