import { ParseError, type Puzzle } from '@puzzles/grid';
import { describe, MAX_ANSWER_BYTES } from '@puzzles/grid/internal';
import type { Rejection } from './verdict';

/** A state goes through text too. That checks it with nothing but the `Puzzle` contract. */
export function readStart<State>(puzzle: Puzzle<State, string>, start: string | State): State {
  if (typeof puzzle?.parse !== 'function') {
    throw new TypeError(
      `Found ${describe(puzzle)} as the puzzle, expected a package, as in \`import * as maze\`.`,
    );
  }
  return puzzle.parse(typeof start === 'string' ? start : puzzle.format(start));
}

export function readAnswer<Move extends string>(
  puzzle: Puzzle<unknown, Move>,
  answer: unknown,
): Move[] | Rejection {
  try {
    if (answer === undefined || answer === null) throw new ParseError('not-text', 'there is no answer.');
    return Array.isArray(answer) ? readList(puzzle, answer) : puzzle.parseMoves(answer as string);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const { message, line, column } = error;
    const code = error.code === 'wrong-count' ? 'wrong-count' : 'malformed-answer';
    return { accepted: false, moves: 0, code, message, ...(line && column ? { line, column } : {}) };
  }
}

function readList<Move extends string>(puzzle: Puzzle<unknown, Move>, items: unknown[]): Move[] {
  let size = 0;
  for (const item of items) {
    size += (typeof item === 'string' && item.length) || 1;
    if (size > MAX_ANSWER_BYTES) {
      throw new ParseError(
        'too-long',
        `the answer is longer than the limit of ${MAX_ANSWER_BYTES / 1024} KiB.`,
      );
    }
  }
  const movesIn = (text: unknown): Move[] => {
    try {
      return puzzle.parseMoves(text as string);
    } catch (error) {
      if (error instanceof ParseError) return [];
      throw error;
    }
  };
  // Most lists are spelt right, and reading them as one text is much faster than item by item.
  const whole = items.every((item) => typeof item === 'string')
    ? movesIn(puzzle.formatMoves(items as Move[]))
    : [];
  return Array.from(items, (item, index) => {
    const [move, another] = item === whole[index] ? [whole[index]] : movesIn(item);
    if (move && !another) return move;
    throw new ParseError(
      'bad-move',
      `found ${describe(item)} as item ${index + 1} of the answer, expected one move.`,
    );
  });
}
