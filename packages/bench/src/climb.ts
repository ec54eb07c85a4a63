import { randomInt } from 'node:crypto';
import * as toy from '@puzzles/toddler-toy';
import { hardToys } from './puzzles';

const PATIENCE = 60;

/**
 * Hill-climbs for toys that make the solver explore the most, games in progress among them. Put the worst first in
 * hardest-toys.json.
 */
export function climb([minutes = '5']: string[]): void {
  const end = Date.now() + Number(minutes) * 60_000;
  const starts = hardToys();
  while (Date.now() < end) {
    let best = anyOf(starts);
    let most = toy.solve(best).explored;
    for (let misses = 0; misses < PATIENCE && Date.now() < end; misses++) {
      const next = randomInt(2) ? changed(best) : changed(changed(best));
      const { explored } = toy.solve(next);
      if (explored > most) [best, most, misses] = [next, explored, -1];
    }
    console.log(`${most} positions: ${toy.toId(best)}`);
  }
}

/** Swaps two pegs on the board or in the goal, or plays some of one peg's way to rest. */
function changed(state: toy.State): toy.State {
  const change = randomInt(3);
  if (change === 0) return { ...state, board: swapped(state.board) };
  if (change === 1) return { ...state, goal: swapped(state.goal) };
  const { moves } = anyOf(toy.actions(state));
  return moves.slice(0, moves.length - randomInt(2)).reduce((before, move) => {
    const result = toy.play(before, move);
    return result.ok ? result.state : before;
  }, state);
}

function swapped(rows: readonly string[]): string[] {
  const pegs = rows.join('').match(/\d/g)!;
  const [a, b] = [randomInt(pegs.length), randomInt(pegs.length)];
  [pegs[a], pegs[b]] = [pegs[b]!, pegs[a]!];
  return rows.map((row) => row.replace(/\d/g, () => pegs.shift()!));
}

function anyOf<Item>(items: Item[]): Item {
  return items[randomInt(items.length)]!;
}
