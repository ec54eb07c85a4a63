// Where a toy's words differ from those of any puzzle.
import type { Word } from '@puzzles/grid/internal';

/** Cuts words at the marks that only this puzzle allows: `start=000`, `**Goal**`, `000-123`, `312->210`. */
export function splitAtMarks(words: readonly Word[]): Word[] {
  const pieces: Word[] = [];
  let gap = '';
  let lastMark: Word | undefined;
  for (const word of words) {
    let { column } = word;
    gap += word.gap;
    word.text.split(/([-=]>|[→:=*]|(?<=[a-z])_|(?<=\d)-(?=\d))/).forEach((text, index) => {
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

/** Makes one word of each tooth that is written as a list of pegs: `[1, 2, 3]`. */
export function joinLists(words: readonly Word[]): Word[] {
  const joined: Word[] = [];
  let list: { text: string } | undefined;
  for (const word of words) {
    const isPeg = /^\d$/.test(word.text);
    if (list && isPeg && !/[()[\]{}]/.test(word.gap)) list.text += word.text;
    else if (isPeg && /[([{]/.test(word.gap)) {
      // A tooth's own brackets do not end the group of teeth.
      joined.push((list = { ...word, gap: word.gap.replace(/[)\]}]([\s,]*)[([{]/, '$1') }) as Word);
    } else {
      list = undefined;
      joined.push(word);
    }
  }
  return joined;
}
