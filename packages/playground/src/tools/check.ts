import { ParseError, type PuzzlePackage } from '@puzzles/grid';
import { replay, verify } from '@puzzles/verify';
import { byId, note, onSubmit } from '../page';
import type { Entry } from '../puzzles';
import { closeStepper, openStepper } from './stepper';

/** Checks answers from the start. It never sees the game, so it cannot disturb it. */
export function offerCheck({ puzzle, sampleAnswer }: Entry, start: object, signal: AbortSignal): void {
  byId('answer-text').placeholder = `Moves from the start:\n${sampleAnswer}`;
  note('check');
  signal.addEventListener('abort', closeStepper);
  onSubmit('check', () =>
    check(puzzle, start, byId('answer-text').value, signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    }),
  );
}

async function check(
  puzzle: PuzzlePackage,
  start: object,
  answer: string,
  signal: AbortSignal,
): Promise<void> {
  closeStepper();
  const verdict = verify(puzzle, start, answer, { require: 'solved' });
  const moves = movesIn(puzzle, answer);
  const message = verdict.accepted ? `It solves the puzzle. Moves: ${verdict.moves}.` : verdict.message;
  note(
    'check',
    answer.trim() || verdict.accepted ? message : 'Type or paste some moves first.',
    verdict.accepted ? 'good' : 'bad',
  );
  if (moves.length > 0) openStepper(puzzle.kind, replay(puzzle, start, moves), moves, message);
  if (!verdict.accepted) return;

  const shown = byId('check-note').firstChild as Text;
  const best = await puzzle.solveAsync(start, { signal });
  // If another note has taken its place by now, this goes unseen.
  if (best.status === 'solved') shown.appendData(` The fewest possible: ${best.moves.length}.`);
}

/** The moves to step through. A wrong count above them spoils the verdict, but not the moves. */
function movesIn(puzzle: PuzzlePackage, answer: string): string[] {
  try {
    return puzzle.parseMoves(answer);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    return error.code === 'wrong-count' ? movesIn(puzzle, answer.replace(/\d+/, '')) : [];
  }
}
