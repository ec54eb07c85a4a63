import { ParseError, type Grid, type ParseErrorCode as SharedCode, type Size } from '@puzzles/grid';
import { readPuzzle, unexpected, Words, type Place, type Word } from '@puzzles/grid/internal';
import { arrangementOf, boardOf, sizes, type Arrangement } from './board';
import { fromDigits, toId } from './id';
import { checkHeader, labelOf, tellsOrder, withoutFillers, type Label } from './parse-labels';
import { readPicture, startsPicture } from './parse-picture';
import { readTeeth } from './parse-teeth';
import { kind, sizeOf, type State } from './state';

/** Why a toy or its answer was refused. Later releases may add codes. */
export type ParseErrorCode =
  SharedCode | 'bad-tooth' | 'tooth-count' | 'bad-board' | 'peg-count' | 'floating-peg' | 'bad-goal';

interface Part {
  readonly label: Word | undefined;
  readonly place: Place;
  readonly board: Grid;
}

/** Reads a toy's text, ID or JSON. Throws `ParseError`. */
export function parse(text: string): State {
  return readPuzzle(text, { kind, sizes, sizeOf, toId, fromDigits, holdsData, read: readToy });
}

function holdsData(line: string, { width, height }: Size): boolean {
  const tooth = `[0-${width - 1}]{${height}}`;
  // Two teeth side by side, or a row of a picture.
  const data = new RegExp(`(?<!\\d)${tooth}[^\\p{L}\\d]+${tooth}(?!\\d)|#[#.\\d]#`, 'u');
  return data.test(line) || tellsOrder(line);
}

/** Cuts words at the marks that only this puzzle allows: `start=000`, `000-123`, `312->210`. */
function splitAtMarks(words: readonly Word[]): Word[] {
  const pieces: Word[] = [];
  let gap = '';
  let lastMark: Word | undefined;
  for (const word of words) {
    let { column } = word;
    gap += word.gap;
    word.text.split(/([-=]>|→|[:=]|(?<=[a-z])_|(?<=\d)-(?=\d))/).forEach((text, index) => {
      const piece = { text, line: word.line, column, gap };
      column += text.length;
      if (index % 2 === 1) {
        lastMark = piece;
        // Like a line end, any mark but a hyphen ends a group of teeth.
        if (text !== '-') gap += '\n';
      } else if (text) {
        pieces.push(piece);
        [gap, lastMark] = ['', undefined];
      }
    });
  }
  // A mark with nothing after it stays, to be refused.
  return lastMark ? [...pieces, lastMark] : pieces;
}

function readToy(found: readonly Word[], size: Size): State {
  const all = withoutFillers(splitAtMarks(found));
  checkHeader(all);
  const words = new Words(all);
  const first = readPart(words, size, 'start');
  const isGoalFirst = labelOf(first.label) === 'goal';
  const second = readPart(words, size, isGoalFirst ? 'start' : 'goal');
  words.expectEnd();

  const [start, goal] = isGoalFirst ? [second, first] : [first, second];
  // Without both labels only the usual order is certain.
  if (isGoalFirst && !second.label) {
    throw new ParseError('bad-label', 'found no label after the goal, expected "start".', second.place);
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
