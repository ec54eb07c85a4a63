// Stored seeds depend on this estimate and on how arrangements are numbered. Never change either.
// That is why the solver's own bound, which may improve, is not used here.
import { COLOURS, PEGS_PER_TOOTH, TEETH } from '../board';

const PEGS = TEETH * PEGS_PER_TOOTH;

/** An arrangement as its twelve colours, in the order that they are written. */
export type Pegs = number[];

/** 12! / (3!)^4 */
export const ARRANGEMENTS = 369_600;

/** The arrangement with a number, in dictionary order. */
export function pegsOf(number: number): Pegs {
  const left = [PEGS_PER_TOOTH, PEGS_PER_TOOTH, PEGS_PER_TOOTH, PEGS_PER_TOOTH];
  const pegs: Pegs = [];
  for (let ways = ARRANGEMENTS, places = PEGS; places > 0; places--) {
    let colour = 0;
    for (; number >= (ways * left[colour]!) / places; colour++) number -= (ways * left[colour]!) / places;
    ways = (ways * left[colour]!--) / places;
    pegs.push(colour);
  }
  return pegs;
}

/**
 * Never more than the fewest moves. Each peg above a tooth's correct base is lifted out and another lowered in, and
 * the pegs of a colour that one side of a ledge has too many of must cross it.
 */
export function estimate(start: Pegs, goal: Pegs): number {
  const surplus = [0, 0, 0, 0];
  let moves = 0;
  for (let top = 0; top < PEGS; top += PEGS_PER_TOOTH) {
    let isMisplaced = false;
    for (let peg = top + PEGS_PER_TOOTH - 1; peg >= top; peg--) {
      isMisplaced ||= start[peg] !== goal[peg];
      if (isMisplaced) moves += 2 * (peg - top + 2);
      surplus[start[peg]!]!++;
      surplus[goal[peg]!]!--;
    }
    for (let colour = 0; colour < COLOURS.length; colour++) moves += 2 * Math.abs(surplus[colour]!);
  }
  return moves;
}
