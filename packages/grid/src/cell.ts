/** A place on a board, counted from 0 at the top left. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** One of the four ways to a neighbouring cell. */
export type Direction = 'up' | 'down' | 'left' | 'right';

/** The neighbour of a cell. It may lie off the board. */
export function step({ row, column }: Cell, direction: Direction): Cell {
  return {
    row: row + Number(direction === 'down') - Number(direction === 'up'),
    column: column + Number(direction === 'right') - Number(direction === 'left'),
  };
}

/** Whether two cells are the same place. */
export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.column === b.column;
}

export function opposite(direction: Direction): Direction {
  return OPPOSITES[direction];
}

const OPPOSITES = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;
