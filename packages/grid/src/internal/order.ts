// A puzzle's text may have two parts that look alike, such as a start and a goal. A title that might put them the other
// way round must not be dropped, or the puzzle would change without a word.
import { ParseError } from '../parse-error';
import { quote } from './message';
import type { Line } from './text';
import type { Word } from './words';

/**
 * The words that bear on the order, by the letter that stands for them in a title's shape. `A` names the first part and
 * `B` the second. `a` and `b` may, but are common in titles too. `<` says earlier and `>` says later.
 */
export type OrderWords = Readonly<Record<'A' | 'a' | 'B' | 'b' | '<' | '>', string>>;

// Words, also within snake_case and camelCase, and separators. The x of `3x3` is no word.
const TOKEN = /\d ?x|\p{Lu}?\p{Ll}+|\p{L}+|[\t,;|/:]/gu;
const SEPARATOR = /[\t,;|/]| {2}/;

// In a shape, `w` is any other word and `,` any separator.
const DOUBTFUL_SHAPES = [
  /^[^ABb]*[Bb].*A/, // End, then start
  /^,?B(?!:.|>)/, // Goal on line 1, but not `Goal: sort them`
  /^(?=[^A]*B)[^A]*</, // First the goal
  /^(?=[^B]*A)[^B]*>/, // Start below
  /,w?A\W?$/, // Ziel, dann Start
];
const USUAL_HEADER = /^,?[^,]*[Aa]|^,?[^,Bb]+,.*[Bb]/;

/**
 * Refuses a title that leaves the order of two unlabelled parts in doubt. `first` is the line on which the puzzle starts,
 * and `second` the word that starts its second part.
 */
export function checkOrder(
  titles: Line[],
  first: Line,
  second: Word,
  words: OrderWords,
  expected: string,
): void {
  const separator = second.line === first.line && SEPARATOR.exec(second.gap)?.[0];
  const cells = ({ text }: Line): number =>
    separator ? text.split(separator).filter((cell) => /[^-\s:"]/.test(cell)).length : 0;
  const rowCells = cells(first);
  for (const title of titles) {
    const shape = shapeOf(title.text, words);
    // A table's header is known by its cells, whatever its language. A part may hold separators of its own.
    const isHeader = separator && [2, rowCells].includes(cells(title));
    if (DOUBTFUL_SHAPES.some((form) => form.test(shape)) || (isHeader && !USUAL_HEADER.test(shape))) {
      const message = `found ${quote(title.text.trim())}, which may change the order, expected ${expected}.`;
      throw new ParseError('bad-label', message, { line: title.line, column: title.text.search(/\S/) + 1 });
    }
  }
}

function shapeOf(title: string, words: OrderWords): string {
  const letterOf = (token: string): string =>
    Object.entries(words).find(([, list]) => ` ${list} `.includes(` ${token.toLowerCase()} `))?.[0] ??
    (SEPARATOR.test(token) ? ',' : token === ':' ? token : 'w');
  return (title.match(TOKEN) ?? []).map(letterOf).join('');
}
