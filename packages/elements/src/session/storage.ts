// Storage may be blocked, full or damaged. Then a game is not kept, and play goes on.
import { restoreGame, type Game } from '@puzzles/game';
import type { Rules } from '../view';

/** The game that was kept under a key for this start, if it can be read. */
export function storedGame<State, Move extends string>(
  puzzle: Rules<State, Move>,
  key: string,
  start: State,
): Game<State, Move> | undefined {
  try {
    const id = puzzle.toId(start);
    const game = restoreGame(puzzle, JSON.parse(localStorage.getItem(`${key}:${id}`) ?? 'null'));
    return puzzle.toId(game.start) === id ? game : undefined;
  } catch {
    return undefined;
  }
}

/** A game in which nothing has happened is not worth the progress that it would replace. */
export function storeGame<State, Move extends string>(
  puzzle: Rules<State, Move>,
  key: string,
  game: Game<State, Move>,
): void {
  if (!game.canUndo && !game.canRedo && !game.assisted) return;
  try {
    localStorage.setItem(`${key}:${puzzle.toId(game.start)}`, JSON.stringify(game));
  } catch {
    // The next change tries again.
  }
}
