import type { Size } from '@puzzles/grid';
import { lowest } from './bits';
import type { Bound } from './bound';
import type { Queue } from './frontier';
import { Corridor } from './pruning';
import { Reached } from './reached';
import { EMPTY, moveTop, room } from './stacks';
import { ENDS_MASK, fromOf, NO_ENDS, NO_TRIP, packTrip, positionOf, toOf } from './trip';

/**
 * A search over whole trips, for toys of one size. With a `Frontier` it is A*, and since the bound is consistent, a
 * position is first expanded by a shortest way to it.
 */
export class Search<Trips extends Queue = Queue> {
  readonly reached: Reached;
  /** The number of the goal position, once it is reached. */
  goal: number | undefined;
  private readonly height: number;
  private readonly corridor = new Corridor();
  private readonly stacks: Int32Array;
  private readonly rooms: Int32Array;

  constructor(
    { width, height }: Size,
    private readonly bound: Bound,
    readonly queue: Trips,
  ) {
    this.height = height;
    this.reached = new Reached(width);
    this.stacks = new Int32Array(2 * width + 1);
    this.rooms = new Int32Array(2 * width + 1);
    this.corridor.wall = 1 << this.stacks.length;
  }

  /** `plain` is the set of columns whose corridor cell is taken at the start. */
  reset(plain: number): void {
    this.goal = undefined;
    this.corridor.plain = plain;
    this.reached.clear();
  }

  /** Adds a position to begin in, `moves` after the true start. */
  begin(stacks: number[], headings: number, moves: number): void {
    this.stacks.set(stacks);
    this.reached.add(this.stacks, headings, moves, NO_TRIP);
    this.expand(headings, moves, NO_ENDS, NO_ENDS, NO_ENDS);
  }

  /** Searches until the goal is found or this many positions are reached. False when nothing is left to try. */
  advance(count: number): boolean {
    const { reached, queue, stacks, height } = this;
    while (reached.count < count && this.goal === undefined) {
      const trip = queue.pop(reached.count);
      if (trip === NO_TRIP) return false;
      const before = positionOf(trip);
      const from = fromOf(trip);
      const to = toOf(trip);
      reached.unpack(before, stacks);
      const lift = room(from, stacks[from]!, height);
      const drop = room(to, stacks[to]!, height) - 1;
      moveTop(stacks, from, to);
      const mustTurnRight = +(drop === 0) & +(to < from);
      const headings = (reached.headings(before) & ~(1 << from)) | (mustTurnRight << to);
      const moves = reached.moves(before) + lift + Math.abs(to - from) + drop;
      if (!reached.add(stacks, headings, moves, trip)) continue;
      const previous = reached.tripTo(before) & ENDS_MASK;
      this.expand(headings, moves, trip & ENDS_MASK, previous, reached.earlierTrip(before));
    }
    return true;
  }

  /** Queues the trips from the newest position. `last` led there, and the other two were its parent's last trips. */
  private expand(headings: number, moves: number, last: number, newer: number, older: number): void {
    const { stacks, rooms, bound, queue, corridor, reached, height } = this;
    const position = reached.count - 1;
    let full = 0;
    let shallow = 0;
    let occupied = 0;
    for (let column = 0; column < stacks.length; column++) {
      const cells = (rooms[column] = room(column, stacks[column]!, height));
      full |= +(cells === 0) << column;
      shallow |= +(cells === 1) << column;
      occupied |= +(stacks[column] !== EMPTY) << column;
    }
    corridor.full = full;
    corridor.shallow = shallow;
    corridor.headings = headings;

    // Keeping more than two last trips would spare under 1% more positions.
    const earlier = corridor.commute(last, newer) ? newer : corridor.commute(last, older) ? older : NO_ENDS;
    reached.setEarlierTrip(position, earlier);
    if (bound.load(stacks, rooms, headings)) this.goal = position;

    for (let starts = corridor.active() & occupied; starts !== 0; starts &= starts - 1) {
      const from = lowest(starts);
      let targets = corridor.reach(from) & ~corridor.skipped(last, from) & ~corridor.skipped(earlier, from);
      if (targets === 0) continue;
      const depth = rooms[from]!;
      bound.lift(from, stacks[from]!, depth, (headings >> from) & 1);
      for (; targets !== 0; targets &= targets - 1) {
        const to = lowest(targets);
        const drop = rooms[to]! - 1;
        const movesLeft = bound.drop(to, stacks[to]!, drop, +(to < from));
        queue.push(packTrip(position, from, to), moves + depth + Math.abs(to - from) + drop, movesLeft);
      }
    }
  }
}
