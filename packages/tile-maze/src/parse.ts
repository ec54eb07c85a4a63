import type { ParseErrorCode as SharedCode, Size } from '@puzzles/grid';
import { readPuzzle, readRow, unexpected, Words, type Row, type Word } from '@puzzles/grid/internal';
import { fromDigits, toId } from './id';
import { checkedState, kind, sizeOf, type State } from './state';
import { sizes, SYMBOLS, TILE_SIZE } from './tile';

/** Why a maze or its answer was refused. Later releases may add codes. */
export type ParseErrorCode = SharedCode | 'bad-position' | 'bad-tile' | 'water-count';

// Three board symbols in a run, but not the dots of a sentence.
const BOARD_DATA = /(?!\.\.\.)[#.=+~]{3}/;

/** Reads a maze's text or ID. Throws `ParseError`. */
export function parse(text: string): State {
  const holdsData = (line: string): boolean => BOARD_DATA.test(line);
  return readPuzzle(text, { kind, sizes, sizeOf, toId, fromDigits, holdsData, read: readMaze });
}

function readMaze(found: readonly Word[], size: Size): State {
  const words = new Words(found);
  const [width, height] = [size.width * TILE_SIZE, size.height * TILE_SIZE];
  const row = takeNumber(words, "the player's row and column, such as 0 1");
  const column = takeNumber(words, "the player's column");
  const rows: Row[] = [];
  while (rows.length < height) {
    rows.push(readRow(words, width, SYMBOLS, `row ${rows.length + 1} of ${height}`));
  }
  words.expectEnd();
  return checkedState(
    rows.map(({ text }) => text),
    { row: Number(row.text), column: Number(column.text) },
    { player: row, placeOf: (cell) => rows[cell.row]!.places[cell.column]! },
  );
}

function takeNumber(words: Words, expected: string): Word {
  const word = words.take(expected);
  if (!/^(?:0|-?[1-9]\d{0,8})$/.test(word.text)) throw unexpected('bad-position', word, expected);
  return word;
}
