import type { Game } from '@puzzles/game';

export const MOST_STARS = 3;

/** The most moves that still earn two stars. The margin lets one slip pass on a short level. */
export function twoStarLimit(par: number): number {
  return par + Math.max(4, Math.floor(par / 2));
}

export function starsFor({ isSolved, assisted, moves }: Game, par: number): number {
  if (!isSolved) return 0;
  if (assisted || moves.length > twoStarLimit(par)) return 1;
  return moves.length > par ? 2 : MOST_STARS;
}

/** Says what the next star takes. */
export function adviceFor(game: Game, par: number): string {
  if (game.assisted) return 'Play it again without help for more stars.';
  if (game.moves.length > twoStarLimit(par)) return `Two stars take ${twoStarLimit(par)} moves or fewer.`;
  return game.moves.length > par ? `Three stars take ${par} moves.` : 'No way is shorter.';
}
