// Stored seeds depend on this estimate and on how arrangements are numbered. Never change either.
// That is why the solver's own bound, which may improve, is not used here.
import type { Size } from '@puzzles/grid';

/** An arrangement as its colours, in the order that they are written. */
export type Pegs = number[];

/** (width * height)! / (height!)^width, which is 369,600 on the standard toy. It is rounded on the largest ones. */
export function countArrangements({ width, height }: Size): number {
  let ways = 1;
  for (let peg = 0; peg < width * height; peg++) ways = (ways * (peg + 1)) / ((peg % height) + 1);
  return ways;
}

export function digitsOf(text: string): Pegs {
  return [...text].map(Number);
}

export function sortedPegs({ width, height }: Size): Pegs {
  return Array.from({ length: width * height }, (_, peg) => Math.floor(peg / height));
}

/** The arrangement with a number, in dictionary order. */
export function pegsOf(number: number, size: Size, ways = countArrangements(size)): Pegs {
  const left: number[] = [];
  while (left.length < size.width) left.push(size.height);
  const pegs: Pegs = [];
  for (let places = size.width * size.height; places > 0; places--) {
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
export function estimate(start: Pegs, goal: Pegs, { width, height }: Size): number {
  const surplus = [0, 0, 0, 0, 0, 0, 0, 0];
  let moves = 0;
  for (let top = 0; top < start.length; top += height) {
    let isMisplaced = false;
    for (let peg = top + height - 1; peg >= top; peg--) {
      isMisplaced ||= start[peg] !== goal[peg];
      if (isMisplaced) moves += 2 * (peg - top + 2);
      surplus[start[peg]!]!++;
      surplus[goal[peg]!]!--;
    }
    for (let colour = 0; colour < width; colour++) moves += 2 * Math.abs(surplus[colour]!);
  }
  return moves;
}
