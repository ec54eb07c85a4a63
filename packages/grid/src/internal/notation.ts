// What reading any puzzle takes: a heading, then JSON, an ID or a board. Only the board is the puzzle's own to read.
import { ParseError } from '../parse-error';
import type { Size, Sizes } from '../size';
import { SIZE_LINE, splitHeading, type HoldsData } from './heading';
import { readId, type IdFormat } from './id';
import { formatSize, sameSize } from './size';
import { sizeRange, stateFields } from './state';
import { contentLines, MAX_PUZZLE_BYTES, type Line } from './text';
import { Words, wordsOf } from './words';

export interface Notation<State> extends IdFormat<State> {
  readonly sizes: Sizes;
  readonly sizeOf: (state: State) => Size;
  readonly createState: (value: unknown) => State;
  readonly holdsData: HoldsData;
  readonly read: (lines: Line[], size: Size, titles: Line[]) => State;
}

/** Puts the size line above a puzzle's text, unless the size is the standard one. */
export function withSizeLine({ standard }: Sizes, size: Size, text: string): string {
  return sameSize(size, standard) ? text : `size ${formatSize(size)}\n${text}`;
}

export function readPuzzle<State>(text: unknown, notation: Notation<State>, isInRecord = false): State {
  const { sizes, holdsData } = notation;
  const all = contentLines(text, 'puzzle', MAX_PUZZLE_BYTES, (word) => holdsData(word, sizes.standard));
  const [{ titles, size }, lines] = splitHeading(all, sizes, holdsData);
  const words = wordsOf(lines);
  if (words.length === 0) throw new ParseError('empty', 'found nothing, expected a puzzle.');

  const state =
    readJson(lines, notation, isInRecord) ??
    readId(new Words(words), notation) ??
    readBoard(lines, size ?? sizes.standard, titles, notation);
  const found = notation.sizeOf(state);
  if (!size || sameSize(size, found)) return state;
  throw new ParseError(
    'bad-size',
    `found size ${formatSize(found)}, expected ${formatSize(size)}.`,
    words[0],
  );
}

/** Reads a state, or a record with the field `puzzle`. Other JSON is left to be read as text. */
function readJson<State>(lines: Line[], notation: Notation<State>, isInRecord: boolean): State | undefined {
  let value, puzzle;
  try {
    value = { kind: notation.kind, ...(JSON.parse(lines.map(({ text }) => text).join('\n')) as object) };
    puzzle = (value as { puzzle?: unknown }).puzzle;
    if (typeof puzzle !== 'string') puzzle = JSON.stringify(puzzle);
  } catch {
    // It is no JSON, or nested too deeply to hold a puzzle.
    return undefined;
  }
  if ('board' in value) return notation.createState(value);
  stateFields(value, notation.kind);
  return puzzle === undefined || isInRecord ? undefined : readPuzzle(puzzle, notation, true);
}

function readBoard<State>(
  lines: Line[],
  size: Size,
  titles: Line[],
  { sizes, read }: Notation<State>,
): State {
  try {
    return read(lines, size, titles);
  } catch (error) {
    const advice = sizeAdvice(sizes, titles, (other) => read(lines, other, titles));
    if (!advice || !(error instanceof ParseError)) throw error;
    const { code, message, line, column } = error;
    throw Object.assign(new ParseError(code, `${message} ${advice}`), { line, column });
  }
}

/** What the size may have to do with a refusal. It is never put right unasked, since a cut paste looks the same. */
function sizeAdvice(sizes: Sizes, titles: Line[], readAs: (size: Size) => unknown): string | undefined {
  for (let { width } = sizes.min; width <= sizes.max.width; width++) {
    for (let { height } = sizes.min; height <= sizes.max.height; height++) {
      try {
        readAs({ width, height });
        return `If the board is whole, put the line "size ${formatSize({ width, height })}" above it.`;
      } catch {
        // Nor is it of this size.
      }
    }
  }
  if (titles.some(({ text }) => SIZE_LINE.test(text))) return `A size line must name ${sizeRange(sizes)}.`;
  return undefined;
}
