// Cuts a file of puzzles at its blank lines and above its titles. A record or an ID is a piece of its own.
import { ParseError, type PuzzlePackage } from '@puzzles/grid';
import { KIND_NAMES } from './kinds';
import { isBlank, type Line } from './lines';

export interface Piece {
  readonly lines: Line[];
  /** It is meant as one JSON object. */
  readonly isRecord: boolean;
}

const RECORD = /^\s*\{\s*(?:"\D|\})/;
const ID = new RegExp(`^[\\s"']*(?:${KIND_NAMES.join('|')})\\.\\S*\\s*$`, 'i');
const LIKE_AN_ID = /[a-z]\.\d+\.\w/i;
const MARKED_TITLE = /^\s*(?:[#;*]|\/\/)/;
const FENCE = /^\s*```+[a-z]*\s*$/i;
/** Lines that are no title and yet belong to the puzzle below them: its size, or words that name its parts. */
const PREFACE = /^\W*size\W*\d{1,4}\W{0,3}x?\W{0,3}\d{1,4}\W*$|^[^\p{L}\d]*\p{L}\D*$/iu;
const PLAIN_WORDS = /^[\p{L}\s]*$/u;
/** Keeps text with no blank line from filling the memory. */
const MOST_LINES = 100_000;

export function tryParse(puzzle: PuzzlePackage, text: string): object | ParseError {
  try {
    return puzzle.parse(text);
  } catch (error) {
    if (error instanceof ParseError) return error;
    throw error;
  }
}

export async function* cutPieces(
  puzzle: PuzzlePackage,
  batches: AsyncIterable<Line[]>,
): AsyncGenerator<Piece> {
  const isTitle = titleTest(puzzle);
  let lines: Line[] = [];
  let hasData = false;
  let expectsTitle = true;
  const close = (): Piece[] => {
    const pieces = lines.length > 0 ? [{ lines, isRecord: false }] : [];
    if (hasData) expectsTitle = isTitle(lines[0]!.text!);
    [lines, hasData] = [[], false];
    return pieces;
  };
  // A title may stand apart from its puzzle. But among puzzles that have none, a line of plain words is a bad one.
  const isStray = (): boolean =>
    !expectsTitle && lines.length === 1 && PLAIN_WORDS.test(lines[0]!.text!) && isTitle(lines[0]!.text!);
  // Among IDs that have no titles, only a marked line is one. Any other stands for an ID, and gets its own result.
  const isTitleOfId = ({ text }: Line): boolean =>
    (expectsTitle || MARKED_TITLE.test(text!)) && !LIKE_AN_ID.test(text!) && isTitle(text!);

  for await (const batch of batches) {
    for (const line of batch) {
      const { text } = line;
      if (isBlank(line) || FENCE.test(text ?? '')) {
        if (hasData || isStray()) yield* close();
      } else if (text === undefined || line.item || RECORD.test(text)) {
        yield* [...close(), { lines: [line], isRecord: true }];
      } else if (ID.test(text)) {
        const isTitled = !hasData && lines.length > 0 && lines.every(isTitleOfId);
        if (!isTitled) yield* close();
        lines.push(line);
        yield* close();
        expectsTitle = isTitled;
      } else {
        const isHeading = PREFACE.test(text) || isTitle(text);
        if ((isHeading && hasData) || lines.length >= MOST_LINES) yield* close();
        hasData ||= !isHeading;
        lines.push(line);
      }
    }
  }
  yield* close();
}

/** A line is a title if a good puzzle can be read below it. */
function titleTest(puzzle: PuzzlePackage): (line: string) => boolean {
  let sample: string | undefined;
  return (line) => {
    sample ??= puzzle.format(puzzle.generate({ seed: 0, moves: puzzle.difficulties.lesson }).state);
    return /[\p{L}\d]/u.test(line) && !(tryParse(puzzle, `${line}\n${sample}`) instanceof ParseError);
  };
}
