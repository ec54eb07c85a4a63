import { puzzleWords, readRow, unexpected, type Row, type Word, type Words } from '@puzzles/grid/internal';
import { readId } from './id';
import { BOARD_SIZE, checkedState, type State } from './state';
import { SYMBOLS } from './tile';

// Three board symbols in a run, but not the dots of a sentence.
const BOARD_DATA = /(?!\.\.\.)[#.=+~]{3}/;

/** Reads a maze's text or ID. Throws `ParseError`. */
export function parse(text: string): State {
  const words = puzzleWords(text, (line) => BOARD_DATA.test(line));
  return readId(words) ?? readMaze(words);
}

function readMaze(words: Words): State {
  const row = takeNumber(words, "the player's row and column, such as 0 1");
  const column = takeNumber(words, "the player's column");
  const rows: Row[] = [];
  while (rows.length < BOARD_SIZE) {
    rows.push(readRow(words, BOARD_SIZE, SYMBOLS, `row ${rows.length + 1} of ${BOARD_SIZE}`));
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
