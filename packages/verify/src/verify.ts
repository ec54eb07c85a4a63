import type { Puzzle, Requirement, SolveResult } from '@puzzles/grid';
import { checkedLimit, plural, stateLimit } from '@puzzles/grid/internal';
import { checkedRequirement, type VerifyOptions } from './options';
import { readAnswer, readStart } from './read';
import { playAll } from './replay';
import type { Verdict } from './verdict';

/** Judges an answer by playing it through the rules. A bad puzzle throws `ParseError`; a bad answer never throws. */
export function verify<State, Move extends string>(
  puzzle: Puzzle<State, Move>,
  start: string | NoInfer<State>,
  answer: string | readonly NoInfer<Move>[],
  options: VerifyOptions = {},
): Verdict {
  const required = checkedRequirement(puzzle, options.require ?? 'solved');
  const maxMoves = checkedLimit('maxMoves', options.maxMoves ?? Infinity);
  const maxStates = stateLimit(options);
  const first = readStart(puzzle, start);

  const moves = readAnswer(puzzle, answer);
  if (!Array.isArray(moves)) return moves;
  let last = first;
  const illegal = playAll(puzzle, first, moves.slice(0, maxMoves), (state) => (last = state));
  if (illegal) return illegal;
  if (moves.length > maxMoves) {
    const message = `The answer has ${plural(moves.length, 'move')}, but the limit is ${maxMoves}.`;
    return { accepted: false, moves: maxMoves, move: maxMoves + 1, code: 'too-many-moves', message };
  }
  if (!puzzle.isSolved(last)) {
    const message = `The puzzle is not solved after the answer's ${plural(moves.length, 'move')}.`;
    return { accepted: false, moves: moves.length, code: 'not-solved', message };
  }
  if (required === 'solved') return { accepted: true, moves: moves.length };
  return compare(moves, puzzle.solve(first, { maxStates }), required);
}

function compare(answer: readonly string[], best: SolveResult<string>, required: Requirement): Verdict {
  const moves = answer.length;
  if (best.status === 'unsolvable')
    throw new Error('The solver calls a puzzle unsolvable that an answer solves.');
  if (best.status === 'stopped') {
    const message = `The answer solves the puzzle, but the search for a shorter one stopped after ${plural(best.explored, 'position')}.`;
    return { accepted: false, moves, code: 'stopped', message };
  }
  const fewest = best.moves.length;
  if (moves > fewest) {
    const message = `The answer takes ${plural(moves, 'move')}, but the fewest is ${fewest}.`;
    return { accepted: false, moves, code: 'not-shortest', message, fewest };
  }
  const differs = required === 'canonical' ? answer.findIndex((move, i) => move !== best.moves[i]) : -1;
  if (differs >= 0) {
    const message = `The answer is a shortest one, but the canonical one has ${best.moves[differs]} as move ${differs + 1}, not ${answer[differs]}.`;
    return { accepted: false, moves, code: 'not-canonical', message, fewest };
  }
  return { accepted: true, moves, fewest };
}
