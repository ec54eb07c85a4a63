// Reads what the maze's picture shows from its state.
import { sameCell, step, symbolAt, type Action, type Cell, type Direction } from '@puzzles/grid';
import { sizeOf, type Move, type State } from '@puzzles/tile-maze';
import type { Scene } from '../../view';

export type MazeScene = Scene<State, Move>;

export const EXIT: Cell = { row: 0, column: -1 };

const ARROWS = { up: '^', right: '>', down: 'v', left: '<' } as const;
export const DIRECTIONS = Object.keys(ARROWS) as Direction[];

export const walkMove = (direction: Direction): Move => `P ${ARROWS[direction]}`;
export const slideMove = (direction: Direction): Move => `T ${ARROWS[direction]}`;
export const isSlide = (move: Move | undefined): boolean => move?.[0] === 'T';
export const directionOf = (move: Move): Direction => DIRECTIONS.find((way) => move.endsWith(ARROWS[way]))!;

/** The exit, then the tiles and the water in reading order. */
export function placesOf(state: State): Cell[] {
  const { width, height } = sizeOf(state);
  const tileAt = (_: unknown, i: number): Cell => ({ row: Math.floor(i / width), column: i % width });
  return [EXIT, ...Array.from({ length: width * height }, tileAt)];
}

/** What is in the middle of a tile, or of one of its sides. */
export function partOf({ board }: State, { row, column }: Cell, side?: Direction): string | undefined {
  const centre = { row: 3 * row + 1, column: 3 * column + 1 };
  return symbolAt(board, side ? step(centre, side) : centre);
}

export const isWater = (state: State, tile: Cell): boolean => partOf(state, tile) === '~';
export const isBridge = (state: State, tile: Cell): boolean => partOf(state, tile) === '=';
export const waterOf = (state: State): Cell => placesOf(state).find((tile) => isWater(state, tile))!;

export function walkTo({ actions }: MazeScene, tile: Cell): Action<Move> | undefined {
  return actions.find(({ moves, to }) => !isSlide(moves[0]) && sameCell(to, tile));
}

export function slideOf({ actions }: MazeScene, tile: Cell): Action<Move> | undefined {
  return actions.find(({ moves, from }) => isSlide(moves[0]) && sameCell(from, tile));
}

/** The direction in which an offset mostly goes. */
export function headingOf(across: number, down: number): Direction {
  if (Math.abs(down) >= Math.abs(across)) return down > 0 ? 'down' : 'up';
  return across > 0 ? 'right' : 'left';
}
