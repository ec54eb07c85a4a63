import { ParseError, type Size } from '@puzzles/grid';
import { plural, unexpected, type Word, type Words } from '@puzzles/grid/internal';
import type { Arrangement } from './board';
import { checkPegCounts, isTooth, toothForm } from './state';

const GROUP_END = /[\n()[\]{}]/;

/** Reads an arrangement written as its teeth. */
export function readTeeth(words: Words, size: Size, name: string): Arrangement {
  const teeth: Word[] = [];
  while (teeth.length < size.width) {
    const group = groupAhead(words);
    // A group of any other size hides where the start ends, as in a table with a column for each arrangement.
    const isWhole = group === 1 || (teeth.length === 0 && group % size.width === 0);
    const first = takeTooth(words, size, name, teeth.length);
    teeth.push(first);
    for (let i = 1; i < group && teeth.length < size.width; i++)
      teeth.push(takeTooth(words, size, name, teeth.length));
    if (!isWhole) {
      const message = `found ${plural(group, 'tooth', 'teeth')} together in the ${name}, expected ${size.width}.`;
      throw new ParseError('tooth-count', message, first);
    }
  }
  const arrangement = teeth.map(({ text }) => text);
  checkPegCounts(arrangement, size, name, teeth[0]);
  return arrangement;
}

/** How many numbers follow on one line and inside one pair of brackets. */
function groupAhead(words: Words): number {
  let count = 1;
  const belongs = (word?: Word): boolean =>
    word !== undefined && /^\d/.test(word.text) && !GROUP_END.test(word.gap);
  while (belongs(words.peek(count))) count++;
  return count;
}

function takeTooth(words: Words, size: Size, name: string, index: number): Word {
  const word = words.take(`tooth ${index + 1} of the ${name}`);
  if (isTooth(word.text, size)) return word;
  if (!/^\d/.test(word.text)) throw unexpected('unexpected-text', word, `tooth ${index + 1} of the ${name}`);
  const isShort = word.text.length < size.height;
  throw unexpected(
    'bad-tooth',
    word,
    isShort ? `${toothForm(size)}, with its leading zeros` : toothForm(size),
  );
}
