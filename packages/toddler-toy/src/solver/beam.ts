// A good answer where the shortest is out of reach. Ranking by the bound alone parks pegs until the board jams, so the
// search goes stage by stage (see stage.ts), and expands only the most promising positions of each.
import type { Work } from '@puzzles/grid/internal';
import type { Move } from '../moves';
import { countBits } from './bits';
import type { Bound } from './bound';
import { construct } from './construction';
import { explore, wayTo } from './explore';
import type { Queue } from './frontier';
import { GeneralBound } from './general-bound';
import type { Problem } from './problem';
import { Search } from './search';
import { moveTop } from './stacks';
import { Stages } from './stage';
import { NO_TRIP } from './trip';

const ORDERED_TEETH = 4;
const POSITIONS_PER_STEP = 8;
/** A stage that has led no further after this many positions is given up. */
const PATIENCE = 5000;

/** `width` is the number of positions to expand in each stage. Where the beam is stuck, construction finishes. */
export function* findGoodAnswer(problem: Problem, width: number): Work<Move[]> {
  const beam = new Beam(problem, width);
  const search = new Search(problem, beam, beam);
  // These positions prove nothing, so they do not count as explored.
  const steps = explore(search, problem, Infinity, POSITIONS_PER_STEP);
  while (!steps.next().done) yield 0;
  const replay = wayTo(search.goal ?? beam.stageBegan, search, problem);
  construct(replay, problem.goal);
  return replay.moves;
}

/** It stands between the search and the bound, to see the position that each trip leads to. */
class Beam implements Bound, Queue {
  /** The number of the last position before this stage. */
  stageBegan = 0;
  private stage = Infinity;
  /** Trips by stage and then by estimate. */
  private readonly waiting: { trips: number[][]; lowest: number }[] = [];
  private furthest = Infinity;

  private readonly bound: Bound;
  private readonly stages: Stages;
  private readonly stacks: Int32Array;
  private rightward = 0;
  private leftward = 0;
  private from = 0;
  private stageAfter = 0;

  constructor(
    problem: Problem,
    private readonly width: number,
  ) {
    this.bound = new GeneralBound(problem, ORDERED_TEETH);
    this.stages = new Stages(problem.goal);
    this.stacks = Int32Array.from(problem.goal);
  }

  load(stacks: Int32Array, rooms: Int32Array, headings: number): boolean {
    this.stacks.set(stacks);
    this.rightward = headings;
    this.leftward = rooms.reduce((full, cells, column) => full | (+(cells === 0) << column), 0) & ~headings;
    return this.bound.load(stacks, rooms, headings);
  }

  lift(column: number, stack: number, depth: number, headsRight: number): void {
    this.from = column;
    this.bound.lift(column, stack, depth, headsRight);
  }

  /** A move on top for each blocker, since they cost more than the bound can prove. */
  drop(column: number, stack: number, depth: number, headsRight: number): number {
    const { stacks, from } = this;
    const parked = +(depth === 0) << column;
    const rightward = (this.rightward & ~(1 << from)) | (headsRight ? parked : 0);
    const leftward = (this.leftward & ~(1 << from)) | (headsRight ? 0 : parked);
    moveTop(stacks, from, column);
    this.stageAfter = this.stages.of(stacks, rightward, leftward);
    moveTop(stacks, column, from);
    return this.bound.drop(column, stack, depth, headsRight) + countBits(rightward | leftward);
  }

  push(trip: number, moves: number, movesLeft: number): void {
    const stage = Math.min(this.stage, this.stageAfter);
    const estimate = moves + movesLeft;
    const waiting = (this.waiting[stage] ??= { trips: [], lowest: estimate });
    (waiting.trips[estimate] ??= []).push(trip);
    waiting.lowest = Math.min(waiting.lowest, estimate);
    this.furthest = Math.min(this.furthest, stage);
  }

  pop(reached: number): number {
    const expanded = reached - this.stageBegan;
    const canLeave = this.furthest < this.stage;
    const trip = expanded < (canLeave ? this.width : PATIENCE) ? this.take() : undefined;
    if (trip !== undefined || !canLeave) return trip ?? NO_TRIP;
    this.waiting.length = Math.min(this.waiting.length, this.stage);
    while (!this.waiting.at(-1)) this.waiting.pop();
    this.stage = this.waiting.length - 1;
    this.stageBegan = reached - 1;
    return this.take()!;
  }

  private take(): number | undefined {
    const waiting = this.waiting[this.stage];
    for (; waiting && waiting.lowest < waiting.trips.length; waiting.lowest++) {
      const trip = waiting.trips[waiting.lowest]?.pop();
      if (trip !== undefined) return trip;
    }
    return undefined;
  }
}
