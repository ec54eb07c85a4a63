// Stored seeds depend on the ranges in this file. Never change them.
import type { Level, MoveRange, Size } from '@puzzles/grid';
import { formatSize, sameSize, type LevelSource } from '@puzzles/grid/internal';
import type { Move } from '../moves';
import type { State } from '../state';
import { sizes } from '../tile';
import { CENSUS } from './census';
import { climbToMazes } from './climb';
import { distinct } from './distinct';
import { pickMazes } from './pick';
import { TileSets } from './tile-sets';

/** By the places on the board: the range to use when none is asked for. */
const USUAL_MOVES: Readonly<Record<number, MoveRange>> = {
  4: [2, 3],
  6: [5, 12],
  8: [15, 39],
  9: [25, 49],
  12: [18, 28],
  16: [16, 22],
};

/** By the places on a board that has no census: the most moves on offer, within which its searches stay small. */
const CAPS: Readonly<Record<number, number>> = { 12: 32, 16: 24 };

export function solvableSource(size: Size): LevelSource<Level<State, Move>> {
  const sets = new TileSets(size);
  const name = formatSize(size);
  const places = size.width * size.height;
  const usualMoves = USUAL_MOVES[places]!;
  const census = CENSUS[name];
  if (census) {
    const mazes = sameSize(size, sizes.standard)
      ? 'Standard mazes'
      : `Mazes of ${name} with the standard shapes`;
    return {
      supply: census.mazes.map((count, index) => [index + 1, count]),
      available: `${mazes} take 1 to ${census.mazes.length} moves.`,
      usualMoves,
      levels: (moves, random) => pickMazes(sets, census, moves, random),
    };
  }
  const cap = CAPS[places]!;
  return {
    supply: Array.from({ length: cap }, (_, index) => [index + 1, Infinity]),
    available: `Mazes of ${name} are offered with 1 to ${cap} moves. Longer ones take too long to prove; 3x3 goes up to 189.`,
    usualMoves,
    levels: (moves, random) => distinct(climbToMazes(sets, moves, random)),
    // A long level takes a tenth of a second or more.
    usualTries: (moves) => (moves > cap / 2 ? 100 : 1000),
  };
}
