import type { Cell } from '@puzzles/grid';
import type { State } from '../state';

export const CELL = 40;
/** The distance between the small pegs on the goal card. */
export const GOAL_STEP = 27;
/** From the board's lower edge to the middle of the goal's first row. */
export const GOAL_TOP = 28;

export function sizeOf({ board, goal }: State): { width: number; boardHeight: number; height: number } {
  const boardHeight = (board.length - 0.5) * CELL;
  const height = boardHeight + 2 * GOAL_TOP + (goal[0]!.length - 1) * GOAL_STEP + 5;
  return { width: board[0]!.length * CELL, boardHeight, height };
}

export function centreOf({ row, column }: Cell): { x: number; y: number } {
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
}
