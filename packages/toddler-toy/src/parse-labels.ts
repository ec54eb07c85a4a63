// The labels `start` and `goal`, and how they differ from a title.
import { ParseError } from '@puzzles/grid';
import type { Word } from '@puzzles/grid/internal';

export type Label = 'start' | 'goal';

/** What may follow a label, as in `Start position:`. */
const FILLER = /^(?:state|position|board)$/i;
const LABEL_LINE = /^[\s"]*(?:start|goal)(?:start|goal|state|position|board|\P{L})*$/iu;
// A table's header that names the usual order tells nothing more than a title.
const USUAL_HEADER = /^[\s"]*start\D+goal\D*$/i;
const GOAL_BEFORE_START =
  /^(?!.*?(?:start|initial).*(?:goal|target)).*?(?:goal|target).*(?:start|initial)|^\W*target\W*\w*\W*$/i;
/** Longer lines are prose, and the patterns above would be slow on them. */
const MAX_HEADER_LENGTH = 200;

/** Whether a line says which arrangement comes first, so that dropping it as a title could swap them. */
export function tellsOrder(line: string): boolean {
  if (line.length > MAX_HEADER_LENGTH) return false;
  return (LABEL_LINE.test(line) && !USUAL_HEADER.test(line)) || GOAL_BEFORE_START.test(line);
}

export function labelOf(word: Word | undefined): Label | undefined {
  const text = word?.text.toLowerCase();
  return text === 'start' || text === 'goal' ? text : undefined;
}

export function withoutFillers(words: Word[]): Word[] {
  return words.filter(({ text }, i) => !(FILLER.test(text) && labelOf(words[i - 1])));
}

/** Refuses a first line that puts the goal first in some other way than by a label. */
export function checkHeader(words: Word[]): void {
  const header = words
    .filter(({ line }) => line === words[0]!.line)
    .map(({ text }) => text)
    .join(' ');
  if (/\d{2}\D+\d{2}|\d{3}/.test(header) || !GOAL_BEFORE_START.test(header.slice(0, MAX_HEADER_LENGTH)))
    return;
  const message =
    'found a heading that names the goal first, expected "start" and "goal" each before its own teeth.';
  throw new ParseError('bad-label', message, words[0]);
}
