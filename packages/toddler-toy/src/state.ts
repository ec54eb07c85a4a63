import { findCells, ParseError, symbolAt, type Cell, type Grid } from '@puzzles/grid';
import { plural, quote, stateFields, stringList, type Place } from '@puzzles/grid/internal';
import {
  cellName,
  COLOURS,
  EMPTY_BOARD,
  isInAir,
  isPeg,
  OPEN,
  PEGS_PER_TOOTH,
  TEETH,
  WOOD,
  type Arrangement,
} from './board';

/** The puzzle's name on the command line and in states, IDs and records. */
export const kind = 'toddler-toy';

/** The pegs as they stand, and their goal. Plain data that survives JSON. */
export interface State {
  /** Tells the puzzles' states apart. */
  readonly kind: 'toddler-toy';
  /** `#` is wood, `.` is open and a digit is a peg of that colour. A peg above a `.` is in the air. */
  readonly board: Grid;
  /** The arrangement to reach. */
  readonly goal: Arrangement;
}

/** Checks an unknown value, such as stored JSON, and returns it as a fresh state. Throws `ParseError`. */
export function createState(value: unknown): State {
  const fields = stateFields(value, kind);
  const board = stringList(fields.board, 'board', EMPTY_BOARD.length, EMPTY_BOARD[0]!.length);
  checkBoard(board, 'board');
  return { kind, board, goal: checkedTeeth(fields.goal, 'goal') };
}

export function checkedTeeth(value: unknown, name: string): Arrangement {
  const teeth = stringList(value, name, TEETH, PEGS_PER_TOOTH);
  const stray = teeth.find((tooth) => !isTooth(tooth));
  if (stray)
    throw new ParseError('bad-tooth', `found ${quote(stray)} in the ${name}, expected ${TOOTH_FORM}.`);
  checkPegCounts(teeth, name);
  return teeth;
}

export const TOOTH_FORM = 'a tooth of three digits from 0 to 3';

export function isTooth(text: string): boolean {
  return /^[0-3]{3}$/.test(text);
}

/** Checks that a board of the right size is one that play can reach. `placeOf` finds a cell in a user's text. */
export function checkBoard(board: Grid, name: string, placeOf?: (cell: Cell) => Place): void {
  EMPTY_BOARD.forEach((cells, row) => {
    for (let column = 0; column < cells.length; column++) {
      const symbol = board[row]!.charAt(column);
      const isWood = cells[column] === WOOD;
      if (isWood ? symbol === WOOD : symbol === OPEN || COLOURS.includes(symbol)) continue;
      const expected = isWood ? `wood ("${WOOD}")` : `"${OPEN}" or a peg from 0 to 3`;
      const message = `found ${quote(symbol)} at ${cellName({ row, column })} of the ${name}, expected ${expected}.`;
      throw new ParseError('bad-board', message, placeOf?.({ row, column }));
    }
  });
  checkPegCounts(board, name, placeOf?.({ row: 0, column: 0 }));

  const isLoose = ({ row, column }: Cell): boolean =>
    isInAir(board, { row, column }) ||
    (isPeg(symbolAt(board, { row: row + 1, column })) && isLoose({ row: row + 1, column }));
  const loose = findCells(board, isPeg).filter(isLoose);
  if (loose[1]) {
    const message = `found pegs in the air at ${loose.map(cellName).join(' and ')}, expected at most one.`;
    throw new ParseError('floating-peg', message, placeOf?.(loose[1]));
  }
}

export function checkPegCounts(rows: readonly string[], name: string, place?: Place): void {
  const symbols = rows.join('');
  const faults = [...COLOURS].flatMap((colour) => {
    const count = symbols.split(colour).length - 1;
    return count === PEGS_PER_TOOTH ? [] : [`${plural(count, 'peg')} of colour ${colour}`];
  });
  if (faults.length > 0) {
    const message = `found ${faults.join(' and ')} in the ${name}, expected ${PEGS_PER_TOOTH} of each colour.`;
    throw new ParseError('peg-count', message, place);
  }
}
