// All that the playground remembers.
import { restoreGame, type Game } from '@puzzles/game';
import { ParseError } from '@puzzles/grid';
import type { Entry } from './puzzles';
import { MOST_STARS } from './stars';
import { read, write } from './storage';

/** Games are kept by address, so that someone else's link never replaces one's own game of the same puzzle. */
export function saveGame(address: string, game: Game): void {
  write(`game ${address}`, game.toJSON());
}

/** The game saved at an address, if it is whole and of the same start. Otherwise the fresh one. */
export function resumed({ puzzle }: Entry, address: string, fresh: Game): Game {
  try {
    const saved = restoreGame(puzzle, read(`game ${address}`));
    return puzzle.toId(saved.start) === puzzle.toId(fresh.start) ? saved : fresh;
  } catch (error) {
    if (error instanceof ParseError) return fresh;
    throw error;
  }
}

/** Stars are kept by ID, so that they stay with their level if a campaign is reordered. */
export function bestStars(id: string): number {
  const stars = read(`stars ${id}`);
  return Number.isInteger(stars) ? Math.max(0, Math.min(stars as number, MOST_STARS)) : 0;
}

export function awardStars(id: string, stars: number): void {
  if (stars > bestStars(id)) write(`stars ${id}`, stars);
}

/** The address last visited: anywhere, or in one puzzle's free play. */
export function lastVisit(entry?: Entry): string | undefined {
  const address = read(visitKey(entry));
  return typeof address === 'string' && address ? address : undefined;
}

export function noteVisit(address: string, entry?: Entry): void {
  write(visitKey(entry), address);
}

function visitKey(entry?: Entry): string {
  return entry ? `visit ${entry.puzzle.kind}` : 'visit';
}
