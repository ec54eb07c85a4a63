import { randomInt } from 'node:crypto';
import * as toy from '@puzzles/toddler-toy';
import { hardToys } from './puzzles';

const PEGS = 12;
const PATIENCE = 60;

/** Hill-climbs for toys that make the solver explore the most. Put the worst first in hardest-toys.json. */
export function climb([minutes = '5']: string[]): void {
  const end = Date.now() + Number(minutes) * 60_000;
  const starts = hardToys().map((state) => toy.format(state).match(/\d/g)!);
  while (Date.now() < end) {
    let best: string[] = starts[randomInt(starts.length)]!;
    let most = explored(best);
    for (let misses = 0; misses < PATIENCE && Date.now() < end; misses++) {
      const next = randomInt(2) ? swapped(best) : swapped(swapped(best));
      const count = explored(next);
      if (count > most) [best, most, misses] = [next, count, -1];
    }
    console.log(`${most} positions: ${textOf(best)}`);
  }
}

/** Swaps two pegs of the start or two of the goal. */
function swapped(pegs: string[]): string[] {
  const first = PEGS * randomInt(2);
  const [a, b] = [first + randomInt(PEGS), first + randomInt(PEGS)];
  return pegs.map((peg, i) => (i === a ? pegs[b]! : i === b ? pegs[a]! : peg));
}

function textOf(pegs: string[]): string {
  return pegs.join('').match(/.../g)!.join(' ');
}

function explored(pegs: string[]): number {
  return toy.solve(toy.parse(textOf(pegs))).explored;
}
