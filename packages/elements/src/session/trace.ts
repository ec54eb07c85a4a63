import type { Action, Box, Cell } from '@puzzles/grid';
import type { Rules, View } from '../view';

export interface Step<State, Move> {
  readonly move: Move;
  readonly from: Cell;
  readonly to: Cell;
  readonly state: State;
}

/** A piece that is drawn at the last of some boxes, and should be seen to travel through them all. */
export interface Journey {
  readonly piece: string;
  readonly boxes: Box[];
}

/** What each of some legal moves does. */
export function trace<State, Move extends string>(
  puzzle: Rules<State, Move>,
  start: State,
  moves: readonly Move[],
): Step<State, Move>[] {
  const steps: Step<State, Move>[] = [];
  for (const move of moves) {
    const result = puzzle.play(steps.at(-1)?.state ?? start, move);
    if (result.ok) steps.push({ move, from: result.from, to: result.to, state: result.state });
  }
  return steps;
}

/** For the steps of one piece. */
export function actionOf<Move>(steps: readonly Step<unknown, Move>[]): Action<Move> {
  return { moves: steps.map(({ move }) => move), from: steps[0]!.from, to: steps.at(-1)!.to };
}

/** For the steps of one piece. */
export function journeyOf<State, Move extends string>(
  view: View<State, Move>,
  steps: readonly Step<State, Move>[],
  isBackwards: boolean,
): Journey {
  const { move, from, state } = steps[0]!;
  const cells = [from, ...steps.map(({ to }) => to)];
  if (isBackwards) cells.reverse();
  return {
    piece: view.movedPiece(move, cells.at(-1)!),
    boxes: cells.map((cell) => view.cellBox(state, cell)),
  };
}
