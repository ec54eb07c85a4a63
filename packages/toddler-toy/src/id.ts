// The digits of an ID: every cell of the slot in reading order, then the goal's pegs as they are written,
// each as its index in ID_SYMBOLS.
import { packId, unpackId, type Words } from '@puzzles/grid/internal';
import { EMPTY_BOARD, OPEN, teethOf, WOOD } from './board';
import { createState, kind, type State } from './state';

const ID_SYMBOLS = '0123.';
const DIGIT_COUNT = 37;

/** A short, URL-safe name for the state itself, which `parse` reads. */
export function toId(state: State): string {
  const { board, goal } = createState(state);
  const symbols = [...board.join('').replaceAll(WOOD, ''), ...goal.join('')];
  return packId(
    kind,
    symbols.map((symbol) => ID_SYMBOLS.indexOf(symbol)),
  );
}

export function readId(words: Words): State | undefined {
  const symbols = unpackId(words, kind, DIGIT_COUNT)?.map((digit) => ID_SYMBOLS.charAt(digit));
  if (!symbols) return undefined;
  const board = EMPTY_BOARD.map((cells) => cells.replaceAll(OPEN, () => symbols.shift()!));
  return createState({ kind, board, goal: teethOf(symbols) });
}
