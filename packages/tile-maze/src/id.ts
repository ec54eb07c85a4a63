// The digits of an ID: the player's row, the player's column plus one, then every cell in reading order that is not
// a tile's corner, as its index in ID_SYMBOLS. A corner is water beside water and wall elsewhere.
import { packId, unpackId, type Words } from '@puzzles/grid/internal';
import { BOARD_SIZE, checkedState, createState, kind, type State } from './state';
import { TILE_SIZE, WALL, WATER } from './tile';

const ID_SYMBOLS = '#.=+~';
const DIGIT_COUNT = 47;

const isCorner = (row: number, column: number): boolean => row % TILE_SIZE !== 1 && column % TILE_SIZE !== 1;

/** A short, URL-safe name for the state itself, which `parse` reads. */
export function toId(state: State): string {
  const { board, player } = createState(state);
  const cells = board.flatMap((symbols, row) => [...symbols].filter((_, column) => !isCorner(row, column)));
  return packId(kind, [player.row, player.column + 1, ...cells.map((symbol) => ID_SYMBOLS.indexOf(symbol))]);
}

export function readId(words: Words): State | undefined {
  const digits = unpackId(words, kind, DIGIT_COUNT);
  if (!digits) return undefined;
  const player = { row: digits.shift()!, column: digits.shift()! - 1 };
  const takeSymbol = (): string => ID_SYMBOLS.charAt(digits.shift()!);
  const board = Array.from({ length: BOARD_SIZE }, (_, row) => {
    let cells = '';
    while (cells.length < BOARD_SIZE) {
      const symbol = takeSymbol();
      const corner = symbol === WATER ? WATER : WALL;
      cells += isCorner(row, 0) ? corner + symbol + corner : symbol + takeSymbol() + takeSymbol();
    }
    return cells;
  });
  return checkedState(board, player);
}
