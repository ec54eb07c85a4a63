// The baseline: the search that one writes first, on the readable rules, with a string key for each state.
import { findCells, symbolAt, type Puzzle } from '@puzzles/grid';
import type * as toy from '@puzzles/toddler-toy';

/** The fewest moves by A*, which is a breadth-first search while the estimate is 0. */
export function plainFewest<State>(
  puzzle: Puzzle<State, string>,
  start: State,
  estimate: (state: State) => number = () => 0,
): number | undefined {
  const buckets: [State, number][][] = [[[start, 0]]];
  const expanded = new Set<string>();
  for (const bucket of buckets) {
    for (const [state, moves] of bucket ?? []) {
      if (expanded.size === expanded.add(JSON.stringify(state)).size) continue;
      if (puzzle.isSolved(state)) return moves;
      for (const move of puzzle.legalMoves(state)) {
        const result = puzzle.play(state, move);
        if (result.ok) (buckets[moves + 1 + estimate(result.state)] ??= []).push([result.state, moves + 1]);
      }
    }
  }
  return undefined;
}

/** Each peg's way to the nearest goal cell of its colour. */
export function toyEstimate({ board, goal }: toy.State): number {
  let moves = 0;
  for (const { row, column } of findCells(board, (symbol) => /\d/.test(symbol))) {
    const peg = symbolAt(board, { row, column });
    const ways = goal.flatMap((pegs, tooth) =>
      [...pegs].map((wanted, i) => {
        const [goalRow, across] = [3 + i, Math.abs(2 + 2 * tooth - column)];
        return wanted !== peg ? Infinity : across ? row - 1 + across + goalRow - 1 : Math.abs(row - goalRow);
      }),
    );
    moves += Math.min(...ways);
  }
  return moves;
}
