// The bound of bound.ts at any size.
//
// All that matters about one colour is a key of three integers:
//
//   PEGS       its misplaced pegs in each tooth, at three bits a tooth
//   HOLES      its holes, likewise
//   BLOCKERS   | heading left, columns 16 to 1 | heading right, columns 15 to 0 |
//
// No count overflows, as a colour has at most five pegs. A key leads to an entry: the colour's least price in any
// order, and a byte for each order that says how many detours that order adds. A peg adds at most one, so the colours'
// bytes sum to at most 40, and four can be added at a time.
import type { Bound } from './bound';
import { Orders, spotsOf, teethIn } from './matching';
import type { Problem } from './problem';
import { mixed } from './reached';
import { GOAL_TOP, heightOf, PEG_BITS, PEG_MASK, popped, pushed } from './stacks';

const PEGS = 0;
const HOLES = 1;
const BLOCKERS = 2;
const KEY_SIZE = 3;
const PRICE = 3;
const DETOURS = 4;
const COUNT_BITS = 3;

const oneIn = (column: number): number => 1 << (COUNT_BITS * (column >> 1));
const blockerIn = (column: number, headsRight: number): number => 1 << (headsRight ? column : column + 15);

const MOST_CACHE_BITS = 21;
const LOW_BITS = 0x01010101;
const HIGH_BITS = 0x80808080 | 0;

export class GeneralBound implements Bound {
  /** A cache in which a new entry replaces the one in its slot. An empty one is right for the key 0. */
  private readonly entries: Int32Array;
  private readonly bytes: Uint8Array;
  private readonly slotMask: number;
  private readonly goal: Int32Array;
  private readonly plain: number;
  private readonly orders: Orders;

  // The loaded position: a base for each tooth, a key for each colour, and the sum of the colours' entries.
  private readonly bases: Int32Array;
  private readonly keys: Int32Array;
  private readonly total: Int32Array;
  private moves = 0;

  // The same with a peg lifted off the board, and its colour's entry left out of the sum.
  private colour = 0;
  private readonly lifted = new Int32Array(KEY_SIZE);
  private readonly others: Int32Array;
  private otherMoves = 0;

  /** Orders grow as the factorial of their teeth, so it takes only so many: those that differ lowest from the goal. */
  constructor({ width, height, goal, plain, openings }: Problem, orderedTeeth: number) {
    const { stacks } = openings[0]!;
    const base = (tooth: number): number => commonBase(stacks[2 * tooth + 1]!, goal[2 * tooth + 1]!);
    const teeth = Array.from({ length: width }, (_, tooth) => tooth)
      .filter((tooth) => base(tooth) !== goal[2 * tooth + 1])
      .sort((a, b) => heightOf(base(a)) - heightOf(base(b)));
    const orders = (this.orders = new Orders(width, teeth.slice(0, orderedTeeth)));
    this.plain = plain;
    this.goal = Int32Array.from(goal);
    this.bases = new Int32Array(goal.length);
    this.keys = new Int32Array((goal.length >> 1) * KEY_SIZE);
    this.total = new Int32Array(Math.ceil(orders.count / 4));
    this.others = this.total.slice();
    this.entries = new Int32Array(
      1 << Math.min(MOST_CACHE_BITS, 12 + Math.floor(0.6 * teeth.length * height)),
    );
    this.bytes = new Uint8Array(this.entries.buffer);
    this.slotMask = -1 >>> (Math.clz32(this.entries.length / (DETOURS + this.total.length)) + 1);
  }

  load(stacks: Int32Array, rooms: Int32Array, headings: number): boolean {
    const { keys, entries, total, goal } = this;
    let moves = 0;
    keys.fill(0);
    for (let column = 0; column < goal.length; column++) {
      let stack = stacks[column]!;
      for (let wanted = goal[column]!, depth = 0; stack !== wanted; depth++) {
        if (depth >= rooms[column]!) {
          const key = (stack & PEG_MASK) * KEY_SIZE;
          if (depth > 0) keys[key + PEGS]! += oneIn(column);
          else keys[key + BLOCKERS]! += blockerIn(column, (headings >> column) & 1);
          stack = popped(stack);
          moves += depth;
        }
        if (depth >= GOAL_TOP) {
          keys[(wanted & PEG_MASK) * KEY_SIZE + HOLES]! += oneIn(column);
          wanted = popped(wanted);
          moves += depth;
        }
      }
      this.bases[column] = stack;
    }
    total.fill(0);
    for (let key = 0; key < keys.length; key += KEY_SIZE) {
      const at = this.find(keys[key + PEGS]!, keys[key + HOLES]!, keys[key + BLOCKERS]!);
      moves += entries[at + PRICE]!;
      for (let word = 0; word < total.length; word++) total[word]! += entries[at + DETOURS + word]!;
    }
    this.moves = moves;
    return moves === 0;
  }

  lift(column: number, stack: number, depth: number, headsRight: number): void {
    const { entries, total, others, lifted, keys } = this;
    this.colour = stack & PEG_MASK;
    for (let word = 0; word < KEY_SIZE; word++) lifted[word] = keys[this.colour * KEY_SIZE + word]!;
    const at = this.find(lifted[PEGS]!, lifted[HOLES]!, lifted[BLOCKERS]!);
    const isInBase = stack === this.bases[column];
    if (isInBase) lifted[HOLES]! += oneIn(column);
    else if (depth > 0) lifted[PEGS]! -= oneIn(column);
    else lifted[BLOCKERS]! -= blockerIn(column, headsRight);
    this.otherMoves = this.moves - entries[at + PRICE]! + (isInBase ? depth : -depth);
    for (let word = 0; word < total.length; word++)
      others[word] = total[word]! - entries[at + DETOURS + word]!;
  }

  drop(column: number, stack: number, depth: number, headsRight: number): number {
    const { entries, others, lifted } = this;
    const fills =
      depth >= GOAL_TOP &&
      pushed(stack, this.colour) === this.goal[column]! >> (PEG_BITS * (depth - GOAL_TOP));
    const at = this.find(
      lifted[PEGS]! + (fills || depth === 0 ? 0 : oneIn(column)),
      lifted[HOLES]! - (fills ? oneIn(column) : 0),
      lifted[BLOCKERS]! | (depth === 0 ? blockerIn(column, headsRight) : 0),
    );
    // Taking `detours` from each byte turns on the high bit of one that is smaller, and of none otherwise.
    let detours = (others[0]! + entries[at + DETOURS]!) & 0xff;
    for (let word = 0; word < others.length && detours > 0; word++) {
      const sums = others[word]! + entries[at + DETOURS + word]!;
      while ((sums - detours * LOW_BITS) & HIGH_BITS) detours--;
    }
    return this.otherMoves + (fills ? -depth : depth) + entries[at + PRICE]! + 2 * detours;
  }

  private find(pegs: number, holes: number, blockers: number): number {
    const { entries } = this;
    const at =
      (mixed(mixed(mixed(0, pegs), holes), blockers) & this.slotMask) * (DETOURS + this.total.length);
    if (entries[at + PEGS] !== pegs || entries[at + HOLES] !== holes || entries[at + BLOCKERS] !== blockers) {
      this.compute(at, pegs, holes, blockers);
    }
    return at;
  }

  private compute(at: number, pegs: number, holes: number, blockers: number): void {
    const spots = spotsOf(teethIn(pegs, COUNT_BITS), blockers & 0xffff, (blockers >>> 15) & ~1, this.plain);
    const prices = this.orders.prices(spots, teethIn(holes, COUNT_BITS));
    let least = 255;
    for (let order = 0; order < prices.length; order++) least = Math.min(least, prices[order]!);
    this.entries.set([pegs, holes, blockers, least], at);
    // Bytes to spare in the last word repeat the first orders.
    for (let order = 0; order < 4 * this.total.length; order++) {
      this.bytes[4 * (at + DETOURS) + order] = (prices[order % prices.length]! - least) >> 1;
    }
  }
}

function commonBase(a: number, b: number): number {
  return a === b ? a : commonBase(popped(Math.max(a, b)), Math.min(a, b));
}
