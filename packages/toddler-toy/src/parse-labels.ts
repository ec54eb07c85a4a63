// The labels `start` and `goal`, and how they differ from a title.
import type { OrderWords, Word } from '@puzzles/grid/internal';

export type Label = 'start' | 'goal';

/** What may follow a label, as in `Start position:`. */
const FILLER = /^(?:state|position|board|arrangement)$/i;

/** A line with one label and no other word. `Start 2` is a title. */
export const LABEL_LINE =
  /^(?!.*[a-z] \d\d?$)\P{L}*(?:start|goal)(?:state|position|board|arrangement|\P{L})*$/iu;

export const ORDER_WORDS: OrderWords = {
  A: 'start initial current',
  a: 'from before source input',
  B: 'goal target',
  b: 'final end',
  '<': 'first top above left',
  '>': 'second last after bottom below right',
};

export function labelOf(word: Word | undefined): Label | undefined {
  const text = word?.text.toLowerCase();
  return text === 'start' || text === 'goal' ? text : undefined;
}

export function withoutFillers(words: Word[]): Word[] {
  return words.filter(({ text }, i) => !(FILLER.test(text) && labelOf(words[i - 1])));
}
