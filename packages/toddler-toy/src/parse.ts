import { ParseError, type Grid, type ParseErrorCode as SharedCode, type Size } from '@puzzles/grid';
import {
  checkOrder,
  readPuzzle,
  unexpected,
  Words,
  wordsOf,
  type Line,
  type Word,
} from '@puzzles/grid/internal';
import { arrangementOf, boardOf, sizes, type Arrangement } from './board';
import { fromDigits } from './id';
import { LABEL_LINE, labelOf, ORDER_WORDS, withoutFillers, type Label } from './parse-labels';
import { readPicture, startsPicture } from './parse-picture';
import { readTeeth } from './parse-teeth';
import { joinLists, splitAtMarks } from './parse-words';
import { createState, kind, sizeOf, type State } from './state';

/** Why a toy or its answer was refused. Later releases may add codes. */
export type ParseErrorCode =
  SharedCode | 'bad-tooth' | 'tooth-count' | 'bad-board' | 'peg-count' | 'floating-peg' | 'bad-goal';

interface Part {
  readonly label: Word | undefined;
  readonly place: Word;
  readonly board: Grid;
}

/** Reads a toy's text, ID or JSON. Throws `ParseError`. */
export function parse(text: string): State {
  return readPuzzle(text, { kind, sizes, sizeOf, createState, fromDigits, holdsData, read: readToy });
}

function holdsData(line: string, { width, height }: Size): boolean {
  const tooth = `[0-${width - 1}]{${height}}`;
  // Two teeth side by side, nested lists, or a row of a picture.
  const data = new RegExp(`(?<!\\d)${tooth}[^\\p{L}\\d]+${tooth}(?!\\d)|\\[\\[\\d|#[#.\\d]#`, 'u');
  return data.test(line) || LABEL_LINE.test(line);
}

function readToy(lines: Line[], size: Size, titles: Line[]): State {
  const words = new Words(withoutFillers(joinLists(splitAtMarks(wordsOf(lines)))));
  const first = readPart(words, size, 'start');
  const isGoalFirst = labelOf(first.label) === 'goal';
  const second = readPart(words, size, isGoalFirst ? 'start' : 'goal');
  words.expectEnd();

  const [start, goal] = isGoalFirst ? [second, first] : [first, second];
  // Without both labels only the usual order is certain.
  if (isGoalFirst && !second.label) {
    throw new ParseError('bad-label', 'found no label after the goal, expected "start".', second.place);
  }
  if (!first.label && !second.label && start.board.join() !== goal.board.join()) {
    checkOrder(titles, lines[0]!, second.place, ORDER_WORDS, '"start" and "goal" each before its own teeth');
  }
  return { kind, board: start.board, goal: goalOf(goal) };
}

function readPart(words: Words, size: Size, expected: Label): Part {
  const label = labelOf(words.peek()) && words.take('a label');
  const isFirst = words.all[0] === label;
  if (label && !isFirst && labelOf(label) !== expected) throw unexpected('bad-label', label, `"${expected}"`);
  const name = labelOf(label) ?? expected;
  const place = words.peek() ?? words.take(`the ${name}`);
  return {
    label,
    place,
    board: startsPicture(words, size)
      ? readPicture(words, size, name)
      : boardOf(readTeeth(words, size, name)),
  };
}

function goalOf({ board, place }: Part): Arrangement {
  const goal = arrangementOf(board);
  if (goal) return goal;
  throw new ParseError(
    'bad-goal',
    'found a game in progress as the goal, expected all teeth filled equally.',
    place,
  );
}
