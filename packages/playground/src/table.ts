import type { Game } from '@puzzles/game';
import { byId, makeBoard } from './page';
import { saveGame } from './progress';
import type { Entry } from './puzzles';
import { offerShare } from './tools/share';

export interface Sitting {
  readonly entry: Entry;
  /** Where the game is saved. */
  readonly address: string;
  /** The fewest moves, if they are known. */
  readonly par?: number | undefined;
  readonly signal: AbortSignal;
}

/** Puts a game on the table and saves each change, until the signal takes it off. */
export function showGame(game: Game, { entry, address, par, signal }: Sitting): void {
  const board = makeBoard(entry.puzzle.kind, { par, game });
  byId('board').replaceChildren(board);
  offerShare(entry, game);
  const stop = game.subscribe(() => {
    saveGame(address, game);
    offerShare(entry, game);
  });
  signal.addEventListener('abort', () => {
    stop();
    board.remove();
  });
}
