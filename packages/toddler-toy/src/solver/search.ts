import { Bound } from './bound';
import { Frontier } from './frontier';
import { Reached } from './reached';
import { COLUMNS, EMPTY, PEG_MASK, popped, pushed, room } from './stacks';
import { ALL_COLUMNS, dependentTargets, fromOf, heading, NO_TRIP, packTrip, positionOf, toOf } from './trip';

const MAX_KEPT_BYTES = 30 * 2 ** 20;

/**
 * A* over whole trips. Its bound is consistent, so a position is first expanded by a shortest way to it.
 * The hot methods, here and in its parts, are arrow functions: V8 then compiles `this` and its tables in as constants.
 */
export class Search {
  readonly reached = new Reached();
  /** The number of the goal position, once it is reached. */
  goal: number | undefined;
  private readonly frontier = new Frontier();
  private readonly bound = new Bound();
  private readonly stacks = new Int32Array(COLUMNS);
  private readonly rooms = new Int32Array(COLUMNS);

  /** Lets go of what an unusually large search has left behind. */
  trim(): void {
    if (this.reached.bytes + this.frontier.bytes <= MAX_KEPT_BYTES) return;
    this.reached.release();
    this.frontier.release();
  }

  reset(goal: readonly number[], maxMoves: number): void {
    this.goal = undefined;
    this.reached.clear();
    this.frontier.reset(maxMoves);
    this.bound.aimAt(goal);
  }

  /** Adds a position to begin in, `moves` after the true start. */
  begin(stacks: readonly number[], headings: number, moves: number): void {
    this.stacks.set(stacks);
    this.visit(headings, moves, NO_TRIP);
  }

  /** Searches until the goal is found or this many positions are reached. False when nothing is left to try. */
  readonly advance = (count: number): boolean => {
    const { reached, frontier, stacks } = this;
    while (reached.count < count && this.goal === undefined) {
      const trip = frontier.pop();
      if (trip === NO_TRIP) return false;
      const before = positionOf(trip);
      const from = fromOf(trip);
      const to = toOf(trip);
      reached.unpack(before, stacks);
      const lift = room(from, stacks[from]!);
      const drop = room(to, stacks[to]!) - 1;
      stacks[to] = pushed(stacks[to]!, stacks[from]! & PEG_MASK);
      stacks[from] = popped(stacks[from]!);
      const mustTurnRight = +(drop === 0) & +(to < from);
      const headings = (reached.headings(before) & ~(1 << from)) | (mustTurnRight << to);
      this.visit(headings, reached.moves(before) + lift + Math.abs(to - from) + drop, trip);
    }
    return true;
  };

  private readonly visit = (headings: number, moves: number, trip: number): void => {
    if (!this.reached.add(this.stacks, headings, moves, trip)) return;
    const position = this.reached.count - 1;
    if (this.bound.load(this.stacks, headings) === 0) this.goal = position;
    else this.pushTrips(position, headings, moves, trip);
  };

  private readonly pushTrips = (position: number, headings: number, moves: number, last: number): void => {
    const { stacks, rooms, bound, frontier } = this;
    for (let column = 0; column < COLUMNS; column++) rooms[column] = room(column, stacks[column]!);
    const dependent = dependentTargets(last, rooms);
    for (let from = 0; from < COLUMNS; from++) {
      if (stacks[from] === EMPTY || from === toOf(last)) continue;
      const depth = rooms[from]!;
      const firstStep = depth === 0 ? heading(headings, from) : -1;
      const lastStep = depth === 0 ? firstStep : 1;
      const targets = from < fromOf(last) ? dependent : ALL_COLUMNS;
      let isLifted = false;
      for (let step = firstStep; step <= lastStep; step += 2) {
        for (let to = from + step; to >= 0 && to < COLUMNS && rooms[to]! > 0; to += step) {
          if (((targets >> to) & 1) === 0) continue;
          if (!isLifted) bound.lift(from, stacks[from]!, depth, firstStep);
          isLifted = true;
          const drop = rooms[to]! - 1;
          const movesLeft = bound.drop(to, stacks[to]!, drop, step);
          frontier.push(packTrip(position, from, to), moves + depth + (to - from) * step + drop, movesLeft);
        }
      }
    }
  };
}
