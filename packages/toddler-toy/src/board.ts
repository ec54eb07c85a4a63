import { findCells, type Cell, type Grid, type Size, type Sizes } from '@puzzles/grid';

export const WOOD = '#';
export const OPEN = '.';
export const CORRIDOR_ROW = 1;
const TOP_PEG_ROW = 3;

/** The sizes that a toy can have. The width counts its teeth, and the height the pegs in each. */
export const sizes: Sizes = {
  standard: { width: 4, height: 3 },
  min: { width: 2, height: 2 },
  max: { width: 8, height: 5 },
};

export function sizeOfBoard(board: Grid): Size {
  return { width: (board[0]!.length - 3) / 2, height: board.length - 4 };
}

/** A toy has as many colours as teeth. */
export function coloursOf({ width }: Size): string {
  return '01234567'.slice(0, width);
}

/** A board without its pegs: the corridor, a spare row at the top of each tooth, and a row for each peg. */
export function emptyBoard({ width, height }: Size): Grid {
  const edge = `#${'##'.repeat(width)}##`;
  const corridor = `#${'..'.repeat(width)}.#`;
  const comb = `#${'#.'.repeat(width)}##`;
  return [edge, corridor, ...Array<string>(height + 1).fill(comb), edge];
}

/** The teeth from left to right, each as its pegs' colours from top to bottom: `['000', '123', '213', '312']`. */
export type Arrangement = readonly string[];

/** Cuts pegs, in the order that they are written, into teeth. */
export function teethOf(pegs: readonly (string | number)[], height: number): Arrangement {
  return pegs.join('').match(RegExp(`.{${height}}`, 'g'))!;
}

export function isPeg(symbol: string | undefined): boolean {
  return symbol !== undefined && symbol !== WOOD && symbol !== OPEN;
}

export function isInAir(board: Grid, { row, column }: Cell): boolean {
  return board[row + 1]?.[column] === OPEN;
}

/** The peg that is in the air, if there is one. */
export function heldPeg(board: Grid): Cell | undefined {
  for (let row = CORRIDOR_ROW; row < board.length - 2; row++) {
    const below = board[row + 1]!;
    for (let column = below.indexOf(OPEN); column >= 0; column = below.indexOf(OPEN, column + 1)) {
      if (isPeg(board[row]![column])) return { row, column };
    }
  }
  return undefined;
}

export function columnName(column: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + column);
}

export function columnLetters(board: Grid): string {
  return [...board[0]!].map((_, column) => columnName(column)).join('');
}

export function cellName({ row, column }: Cell): string {
  return `${columnName(column)}${row}`;
}

/** The lowest cell of each tooth, from left to right. */
export function toothBottoms(board: Grid): Cell[] {
  const row = board.length - 2;
  return findCells([board[row]!], (symbol) => symbol !== WOOD).map(({ column }) => ({ row, column }));
}

/** The pegs of each tooth from top to bottom, as far as they are piled up from its bottom. */
export function pilesOf(board: Grid): string[] {
  return Array.from({ length: sizeOfBoard(board).width }, (_, tooth) => {
    let pile = '';
    for (let row = board.length - 2; isPeg(board[row]![2 * tooth + 2]); row--)
      pile = board[row]![2 * tooth + 2]! + pile;
    return pile;
  });
}

/** The board of an arrangement's size with its pegs in it. */
export function boardOf(teeth: Arrangement): Grid {
  return emptyBoard({ width: teeth.length, height: teeth[0]!.length }).map((cells, row) =>
    teeth[0]![row - TOP_PEG_ROW] ? `##${teeth.map((tooth) => tooth[row - TOP_PEG_ROW]).join(WOOD)}##` : cells,
  );
}

/** What stands in the rows that an arrangement fills, tooth by tooth. In a game in progress some cells are open. */
export function teethOn(board: Grid): string[] {
  const rows = board.slice(TOP_PEG_ROW, -1);
  return Array.from({ length: sizeOfBoard(board).width }, (_, tooth) =>
    rows.map((cells) => cells[2 * tooth + 2]).join(''),
  );
}

/** The board's arrangement, or `undefined` for a game in progress. */
export function arrangementOf(board: Grid): Arrangement | undefined {
  const teeth = teethOn(board);
  return teeth.join().includes(OPEN) ? undefined : teeth;
}
