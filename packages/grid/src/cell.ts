/** A place on a board, counted from 0 at the top left. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** One of the four ways to a neighbouring cell. */
export type Direction = 'up' | 'down' | 'left' | 'right';

/** The neighbour of a cell. It may lie off the board. */
export function step({ row, column }: Cell, direction: Direction): Cell {
  switch (direction) {
    case 'up':
      return { row: row - 1, column };
    case 'down':
      return { row: row + 1, column };
    case 'left':
      return { row, column: column - 1 };
    case 'right':
      return { row, column: column + 1 };
  }
}

/** Whether two cells are the same place. */
export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.column === b.column;
}

export function opposite(direction: Direction): Direction {
  return OPPOSITES[direction];
}

const OPPOSITES = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;
