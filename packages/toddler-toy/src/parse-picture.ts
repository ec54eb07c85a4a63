import type { Grid, Size } from '@puzzles/grid';
import { readRow, unexpected, type Row, type Words } from '@puzzles/grid/internal';
import { coloursOf, columnLetters, emptyBoard, OPEN, WOOD } from './board';
import { checkBoard } from './state';

export function startsPicture(words: Words, size: Size): boolean {
  const startsRow = (ahead: number): boolean => words.peek(ahead)?.text.startsWith(WOOD) ?? false;
  return startsRow(0) || (words.peek()?.text === '0' && startsRow(1)) || letteringLength(words, size) > 0;
}

/** Reads a picture of the board, with or without its column letters and row numbers. */
export function readPicture(words: Words, size: Size, name: string): Grid {
  for (let i = letteringLength(words, size); i > 0; i--) words.take('a column letter');
  const rows = emptyBoard(size).map((cells, row): Row => {
    if (/^\d+$/.test(words.peek()?.text ?? '')) {
      const number = words.take('a row number');
      if (number.text !== String(row)) throw unexpected('bad-row', number, `row ${row} of the ${name}`);
    }
    return readRow(words, cells.length, WOOD + OPEN + coloursOf(size), `row ${row} of the ${name}`);
  });
  const board = rows.map(({ text }) => text);
  checkBoard(board, name, ({ row, column }) => rows[row]!.places[column]!);
  return board;
}

/** How many of the next words spell out the column letters, or 0. */
function letteringLength(words: Words, size: Size): number {
  const letters = columnLetters(emptyBoard(size));
  let spelt = '';
  for (let count = 0; letters.startsWith(spelt); count++) {
    if (spelt === letters) return count;
    spelt += words.peek(count)?.text.toUpperCase() ?? '?';
  }
  return 0;
}
