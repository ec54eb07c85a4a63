import { ParseError, type ParseErrorCode } from '../parse-error';
import { quote } from './message';
import type { Line } from './text';

export interface Place {
  readonly line: number;
  readonly column: number;
}

export interface Word extends Place {
  readonly text: string;
  /** The punctuation and white space since the word before, with `\n` for each line end. */
  readonly gap: string;
}

/** White space, separators, quotes and brackets, as the inside of a character class. */
export const PUNCTUATION = '\\s,;|/"\'`“”„‘’«»()[\\]{}';

export function wordsOf(lines: readonly Line[]): Word[] {
  const pattern = new RegExp(`[^${PUNCTUATION}]+`, 'g');
  const words: Word[] = [];
  let gap = '';
  for (const { text, line } of lines) {
    let end = 0;
    for (let match; (match = pattern.exec(text)); gap = '') {
      words.push({ text: match[0], line, column: match.index + 1, gap: gap + text.slice(end, match.index) });
      end = pattern.lastIndex;
    }
    gap += `${text.slice(end)}\n`;
  }
  return words;
}

/** A cursor over a puzzle's words. */
export class Words {
  private index = 0;

  constructor(readonly all: readonly Word[]) {}

  peek(ahead = 0): Word | undefined {
    return this.all[this.index + ahead];
  }

  /** Takes the next word. `expected` names it for the error when the text has ended. */
  take(expected: string): Word {
    const word = this.all[this.index++];
    if (word) return word;
    const last = this.all.at(-1);
    const end = last && { line: last.line, column: last.column + last.text.length };
    throw mismatch('unexpected-end', 'the end of the text', expected, end);
  }

  expectEnd(): void {
    const word = this.peek();
    if (word) throw unexpected('leftover-text', word, 'nothing after the puzzle');
  }
}

export function unexpected(
  code: ParseErrorCode,
  word: Place & { text: string },
  expected: string,
): ParseError {
  return mismatch(code, quote(word.text), expected, word);
}

/** The usual form of a refusal: what was found, and what was expected. */
export function mismatch(
  code: ParseErrorCode,
  found: string,
  expected: string | number,
  place?: Place,
): ParseError {
  return new ParseError(code, `found ${found}, expected ${expected}.`, place);
}
