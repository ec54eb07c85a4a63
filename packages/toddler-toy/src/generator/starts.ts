// Stored seeds depend on the order in which this file tries starts, and on when it gives up. Never change either.
import type { Level } from '@puzzles/grid';
import type { Levels, Random, Work } from '@puzzles/grid/internal';
import { boardOf, teethOf } from '../board';
import type { Move } from '../moves';
import { findAnswer } from '../solver/answer';
import { kind, type State } from '../state';
import { ARRANGEMENTS, estimate, pegsOf, type Pegs } from './estimate';

export type ToyLevel = Level<State, Move>;

/** Which starts are worth solving. A start's gap is the moves asked for less its estimate. */
export interface Plan {
  /** Starts whose gap is near this one go first, because they most often take the moves asked for. */
  readonly usualGap: number;
  /** Try only those, and give up after this many misses in a row. Without it, every start is tried. */
  readonly patience?: number | undefined;
}

const NEAR = 3;
const STARTS_PER_STEP = 1024;

/** The starts that take exactly `moves` to a goal, in a seeded order. */
export function* startsTaking(moves: number, goal: Pegs, random: Random, plan: Plan): Levels<ToyLevel> {
  const numberAt = random.shuffle(ARRANGEMENTS);
  let misses = 0;
  for (const wantsNear of plan.patience ? [true] : [true, false]) {
    for (let place = 0; place < ARRANGEMENTS && misses !== plan.patience; place++) {
      if (place % STARTS_PER_STEP === 0) yield 0;
      const start = pegsOf(numberAt(place));
      const gap = moves - estimate(start, goal);
      if (gap < 0 || Math.abs(gap - plan.usualGap) <= NEAR !== wantsNear) continue;
      const level = yield* levelTaking(moves, start, goal);
      misses = level ? 0 : misses + 1;
      if (level) yield level;
    }
  }
}

/** The level of a start and a goal, if it takes exactly `moves`. */
export function* levelTaking(moves: number, start: Pegs, goal: Pegs): Work<ToyLevel | undefined> {
  const state: State = { kind, board: boardOf(teethOf(start)), goal: teethOf(goal) };
  const result = yield* findAnswer(state, Infinity, moves);
  return result.status === 'solved' && result.moves.length === moves
    ? { state, solution: result.moves }
    : undefined;
}
