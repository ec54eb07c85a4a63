// Stored seeds depend on which puzzles this file picks. Never change that.
import type { MoveRange } from '@puzzles/grid';
import { takeFirst, type Levels, type LevelSource, type Random } from '@puzzles/grid/internal';
import { arrangementOf, PEGS_PER_TOOTH, type Arrangement } from '../board';
import { checkedTeeth } from '../state';
import { LONGEST_STARTS, STARTS_BY_MOVES } from './census';
import { ARRANGEMENTS, pegsOf, type Pegs } from './estimate';
import { levelTaking, startsTaking, type Plan, type ToyLevel } from './starts';

const AVAILABLE = 'Puzzles take 0, 14, 18, 22 or an even number of moves from 26 to 136.';

/** Up to here the estimate rules out so many starts that all the others can be tried. */
const FULL_SEARCH_MOVES = 60;
const GIVEN_GOAL_PATIENCE = 150;
const RANDOM_GOAL_PATIENCE = 20;
/** Few goals have a start further away than this. */
const RANDOM_GOAL_MOVES = 120;

export function toySource(
  usualMoves: MoveRange,
  goal: Arrangement | 'random' | undefined,
): LevelSource<ToyLevel> {
  const census = Object.entries(STARTS_BY_MOVES).map(([moves, starts]) => [Number(moves), starts] as const);
  const withCensus = { supply: census, available: AVAILABLE, usualMoves };
  if (goal === 'random') {
    const supply = census.map(
      ([moves, starts]) => [moves, moves > RANDOM_GOAL_MOVES ? starts : Infinity] as const,
    );
    return { ...withCensus, supply, levels: withRandomGoals };
  }
  const pegs = goal === undefined ? pegsOf(0) : checkedGoal(goal);
  if (pegs.every((peg, i) => peg === pegs[i - (i % PEGS_PER_TOOTH)])) {
    return { ...withCensus, levels: (moves, random) => toSortedGoal(moves, pegs, random) };
  }
  return {
    supply: census.map(([moves]) => [moves, Infinity]),
    available: `${AVAILABLE} A mixed goal has few starts above ${RANDOM_GOAL_MOVES}, and only the likeliest are tried.`,
    usualMoves,
    levels: (moves, random) => startsTaking(moves, pegs, random, mixedPlan(moves, GIVEN_GOAL_PATIENCE)),
  };
}

function checkedGoal(goal: unknown): Pegs {
  try {
    return digitsOf(checkedTeeth(goal, 'goal').join(''));
  } catch (cause) {
    throw new RangeError((cause as Error).message, { cause });
  }
}

/** The census holds for any goal with one colour in each tooth, because colours can be renamed. */
function* toSortedGoal(moves: number, goal: Pegs, random: Random): Levels<ToyLevel> {
  const starts = LONGEST_STARTS[moves];
  if (!starts) return yield* startsTaking(moves, goal, random, { usualGap: Math.min(moves / 7.5, 14) });
  const startAt = random.shuffle(starts.length);
  for (let place = 0; place < starts.length; place++) {
    const start = digitsOf(starts[startAt(place)]!).map((tooth) => goal[tooth * PEGS_PER_TOOTH]!);
    yield (yield* levelTaking(moves, start, goal))!;
  }
}

function* withRandomGoals(moves: number, random: Random): Levels<ToyLevel> {
  if (moves > RANDOM_GOAL_MOVES) return yield* fromSortedStart(moves, random);
  const goalAt = random.shuffle(ARRANGEMENTS);
  for (let place = 0; place < ARRANGEMENTS; place++) {
    const plan = mixedPlan(moves, RANDOM_GOAL_PATIENCE);
    const level = yield* takeFirst(startsTaking(moves, pegsOf(goalAt(place)), random.fork(place), plan));
    if (level) yield level;
  }
}

/** Every answer can be played backwards, so a start that is far from the sorted goal makes a goal that is far away. */
function* fromSortedStart(moves: number, random: Random): Levels<ToyLevel> {
  const sorted = pegsOf(0);
  for (const item of toSortedGoal(moves, sorted, random)) {
    if (typeof item === 'number') yield item;
    else yield (yield* levelTaking(moves, sorted, digitsOf(arrangementOf(item.state.board)!.join(''))))!;
  }
}

/** More pegs must wait on the way to a mixed goal, so the estimate falls further short. */
function mixedPlan(moves: number, patience: number): Plan {
  return { usualGap: Math.min(moves / 4.5, 18), patience: moves > FULL_SEARCH_MOVES ? patience : undefined };
}

function digitsOf(text: string): Pegs {
  return [...text].map(Number);
}
