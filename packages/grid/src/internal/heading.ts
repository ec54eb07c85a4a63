// What stands above a puzzle: titles, and the line that gives its size.
import type { Size, Sizes } from '../size';
import { looksLikeId } from './id';
import { hasSize, sameSize } from './size';
import { blanked, withoutTildeFence, type Line } from './text';

export interface Heading {
  readonly titles: Line[];
  /** The size that is named, if the puzzle has it. */
  size?: Size;
}

/** Tells a line of the puzzle from a title. */
export type HoldsData = (line: string, size: Size) => boolean;

export const SIZE_LINE = /^[^\p{L}\d]*size[\s"':=*]*(\d+)\s*[x×]\s*(\d+)/iu;
// Words after any marks or a numbering, as in `## Level 7` and `7. Warm-up`, or a rule under them. A brace opens JSON.
const TITLE = /^(?:[^\p{L}\d{]*(?:\d+[.):][^\p{L}\d]*)?\p{L}|[\s|:]*--[-\s|:]*$)/u;
const LONE_NUMBER = /^[^\p{L}\d]*\d+[^\p{L}\d]*$/u;
// The marks of `### Level 7` and `=== 7 ===` would pass for cells of a board.
const FRAME = /^\s*[#=]+\s|\s[#=]+\s*$/g;

/** Splits a puzzle's lines into its heading and the rest. */
export function splitHeading(lines: Line[], sizes: Sizes, holdsData: HoldsData): [Heading, Line[]] {
  const heading: Heading = { titles: [] };

  const isTitle = (text: string, next: string): boolean =>
    // `7.` and `; 7` are titles, unless they begin a column of numbers.
    (TITLE.test(text) || (LONE_NUMBER.test(text) && /[#*;/.)=]/.test(text) && !LONE_NUMBER.test(next))) &&
    !holdsData(text.replace(FRAME, ''), heading.size ?? sizes.standard) &&
    !text.split(/[\s",;]/).some(looksLikeId);

  const belowHeading = (rest: Line[]): Line[] => {
    for (const [index, line] of rest.entries()) {
      const [sizeText, width, height] = SIZE_LINE.exec(line.text) ?? [];
      const size = { width: Number(width), height: Number(height) };
      const after = blanked(line, SIZE_LINE);
      const next = rest[index + 1];
      if (sizeText && hasSize(sizes, size) && !/\p{L}|\d/u.test(after.text)) {
        // A second size is no title, so the puzzle will refuse it.
        if (heading.size && !sameSize(heading.size, size)) return rest.slice(index);
        heading.size = size;
      } else if (sizeText && hasSize(sizes, size) && !heading.size && holdsData(after.text, size)) {
        heading.size = size;
        return [after, ...rest.slice(index + 1)];
      } else if (next && isTitle(line.text, next.text)) heading.titles.push(line);
      // With nothing below it, the last line is no title, and the error should point at it.
      else return rest.slice(index);
    }
    return [];
  };
  return [heading, belowHeading(withoutTildeFence(belowHeading(lines)))];
}
