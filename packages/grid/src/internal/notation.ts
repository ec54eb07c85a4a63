// What reading any puzzle's text takes: fences, titles, the size line and IDs. The board itself is the puzzle's to read.
import { ParseError } from '../parse-error';
import type { Size, Sizes } from '../size';
import { looksLikeId, readId, type IdFormat } from './id';
import { formatSize, hasSize, sameSize } from './size';
import { allSizes, readSizeLine, sizeRange } from './size-line';
import { contentLines, MAX_PUZZLE_BYTES, withoutTildeFence, type Line } from './text';
import { Words, wordsOf, type Word } from './words';

export interface Notation<State> extends IdFormat<State> {
  readonly sizes: Sizes;
  readonly sizeOf: (state: State) => Size;
  /** Tells a line of the puzzle from a title. */
  readonly holdsData: (line: string, size: Size) => boolean;
  readonly read: (words: readonly Word[], size: Size) => State;
}

export function readPuzzle<State>(text: unknown, notation: Notation<State>): State {
  const { sizes, holdsData } = notation;
  let named: Size | undefined;
  let unsupported: Size | undefined;
  const isTitle = (line: string): boolean =>
    /^[\s"]*\p{L}/u.test(line) &&
    !holdsData(line, named ?? sizes.standard) &&
    !line.split(/[\s",;]/).some(looksLikeId);
  const withoutTitles = (lines: Line[]): Line[] => {
    const first = lines.findIndex((line) => {
      const found = readSizeLine(line.text);
      if (found?.rest.trim() === '') {
        if (hasSize(sizes, found.size)) named = found.size;
        else unsupported = found.size;
        return false;
      }
      return !isTitle(line.text);
    });
    // With nothing below it, the last line is no title, and the error should point at it.
    return lines.slice(first);
  };
  const lines = contentLines(text, 'puzzle', MAX_PUZZLE_BYTES, (word) => holdsData(word, sizes.standard));
  const words = wordsOf(withoutTitles(withoutTildeFence(withoutTitles(lines))));
  if (words.length === 0) throw new ParseError('empty', 'found nothing, expected a puzzle.');

  const state = readId(new Words(words), notation);
  if (state) {
    const size = notation.sizeOf(state);
    if (!named || sameSize(named, size)) return state;
    throw new ParseError(
      'bad-size',
      `found a puzzle of size ${formatSize(size)}, expected ${formatSize(named)}.`,
      words[0],
    );
  }
  try {
    return notation.read(words, named ?? sizes.standard);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const fitting = allSizes(sizes).find((size) => {
      try {
        return notation.read(words, size);
      } catch {
        return false;
      }
    });
    if (fitting)
      error.message += ` If the board is whole, it needs the line "size ${formatSize(fitting)}" above it.`;
    else if (unsupported)
      error.message += ` Found size ${formatSize(unsupported)}, expected ${sizeRange(sizes)}.`;
    throw error;
  }
}
