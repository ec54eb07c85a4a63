// Reads what the toy's picture shows from its state.
import { findCells, step, symbolAt, type Cell } from '@puzzles/grid';
import type { Move, State } from '@puzzles/toddler-toy';
import type { Scene } from '../../view';

export type ToyScene = Scene<State, Move>;

export const CORRIDOR_ROW = 1;

const isDigit = (symbol = ''): boolean => /\d/.test(symbol);

export const nameOf = ({ row, column }: Cell): string => String.fromCharCode(65 + column) + row;

export const isPeg = ({ board }: State, cell: Cell): boolean => isDigit(symbolAt(board, cell));

export const pegsOf = ({ board }: State): Cell[] => findCells(board, isDigit);

export function corridorOf({ board }: State): Cell[] {
  return findCells(board, (symbol) => symbol !== '#').filter(({ row }) => row === CORRIDOR_ROW);
}

export function isLedge({ board }: State, { column }: Cell): boolean {
  return symbolAt(board, { row: CORRIDOR_ROW + 1, column }) === '#';
}

/** The lowest open or filled cell of a column. */
export function bottomOf(state: State, top: Cell): Cell {
  return isLedge(state, top) ? top : { row: state.board.length - 2, column: top.column };
}

export function heldPeg(state: State): Cell | undefined {
  return pegsOf(state).find((peg) => symbolAt(state.board, step(peg, 'down')) === '.');
}

/** A peg in the air stays selected whatever the player taps. */
export function selectedPeg({ state, picked }: ToyScene): Cell | undefined {
  return heldPeg(state) ?? picked;
}
