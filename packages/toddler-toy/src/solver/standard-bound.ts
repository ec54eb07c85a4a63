// The bound of bound.ts, tuned for four teeth of three pegs.
//
// All that matters about one colour is a key, which is a sum over its misplaced pegs and holes:
//
//   | blockers heading left | blockers heading right | holes            | pegs in teeth    |
//   | columns 8 to 1        | columns 7 to 0         | two bits a tooth | two bits a tooth |
//
// No count overflows, as a colour has three pegs. A key leads to an entry: the colour's least price in any of the 24
// orders, and three words with a nibble for each order that say how many detours that order adds. A peg adds at most
// one, so the four colours' nibbles sum to at most 12, and never carry.
import type { Bound } from './bound';
import { Orders, spotsOf, teethIn } from './matching';
import type { Problem } from './problem';
import { GOAL_TOP, PEG_BITS, PEG_MASK, popped, pushed } from './stacks';

const TEETH = 4;
const COLUMNS = 9;
const HOLES_SHIFT = 8;
const RIGHTWARD_SHIFT = 16;
const LEFTWARD_SHIFT = 23;

const pegIn = (column: number): number => 1 << (column - 1);
const holeIn = (column: number): number => pegIn(column) << HOLES_SHIFT;
const blockerIn = (column: number, headsRight: number): number =>
  1 << (column + LEFTWARD_SHIFT - headsRight * (LEFTWARD_SHIFT - RIGHTWARD_SHIFT));

const KEY = 0;
const PLAIN = 1;
const PRICE = 2;
const DETOURS = 3;
const ENTRY_SIZE = 6;
const SLOT_BITS = 15;
const SLOTS = 1 << SLOT_BITS;

const LOW_BITS = 0x11111111;
const HIGH_BITS = 0x88888888 | 0;

export class StandardBound implements Bound {
  private readonly orders = new Orders(TEETH, [0, 1, 2, 3]);
  /** A hash table. Its empty entries are right for the key 0, whose slot is the first. */
  private readonly entries = new Int32Array(SLOTS * ENTRY_SIZE);
  private entryCount = 0;
  private readonly goal = new Int32Array(COLUMNS);
  private plain = 0;

  // The loaded position: a base for each tooth, a key for each colour, and the sum of the colours' entries.
  private readonly bases = new Int32Array(COLUMNS);
  private readonly keys = new Int32Array(TEETH);
  private readonly found = new Int32Array(TEETH);
  private readonly total = new Int32Array(4);

  // The same with a peg lifted off the board, and its colour's entry left out of the sum.
  private colour = 0;
  private liftedKey = 0;
  private readonly others = new Int32Array(4);

  aimAt({ goal, plain }: Problem): void {
    this.goal.set(goal);
    this.plain = (plain & 0xff) << RIGHTWARD_SHIFT;
  }

  load(stacks: Int32Array, rooms: Int32Array, headings: number): boolean {
    const { keys, entries, total, goal } = this;
    if (this.entryCount > SLOTS / 2) this.forget();
    keys[0] = keys[1] = keys[2] = keys[3] = 0;
    let moves = 0;
    for (let column = 0; column < COLUMNS; column++) {
      let stack = stacks[column]!;
      let top = rooms[column]!;
      if (top === 0) {
        keys[stack & PEG_MASK]! += blockerIn(column, (headings >> column) & 1);
        stack = popped(stack);
        top = 1;
      }
      for (let wanted = goal[column]!, depth = 1; stack !== wanted; depth++) {
        if (depth >= top) {
          keys[stack & PEG_MASK]! += pegIn(column);
          stack = popped(stack);
          moves += depth;
        }
        if (depth >= GOAL_TOP) {
          keys[wanted & PEG_MASK]! += holeIn(column);
          wanted = popped(wanted);
          moves += depth;
        }
      }
      this.bases[column] = stack;
    }
    let a = 0;
    let b = 0;
    let c = 0;
    for (let colour = 0; colour < TEETH; colour++) {
      const at = (this.found[colour] = this.find(keys[colour]!));
      moves += entries[at + PRICE]!;
      a = (a + entries[at + DETOURS]!) | 0;
      b = (b + entries[at + DETOURS + 1]!) | 0;
      c = (c + entries[at + DETOURS + 2]!) | 0;
    }
    total[0] = moves;
    total[1] = a;
    total[2] = b;
    total[3] = c;
    return moves === 0;
  }

  lift(column: number, stack: number, depth: number, headsRight: number): void {
    const { entries, total, others } = this;
    const colour = (this.colour = stack & PEG_MASK);
    const at = this.found[colour]!;
    let key = this.keys[colour]!;
    let moves = total[0]! - entries[at + PRICE]!;
    if (depth === 0) {
      key = (key - blockerIn(column, headsRight)) | 0;
    } else if (stack === this.bases[column]) {
      key = (key + holeIn(column)) | 0;
      moves += depth;
    } else {
      key = (key - pegIn(column)) | 0;
      moves -= depth;
    }
    this.liftedKey = key;
    others[0] = moves;
    others[1] = total[1]! - entries[at + DETOURS]!;
    others[2] = total[2]! - entries[at + DETOURS + 1]!;
    others[3] = total[3]! - entries[at + DETOURS + 2]!;
  }

  drop(column: number, stack: number, depth: number, headsRight: number): number {
    const { entries, others } = this;
    let key = this.liftedKey;
    let moves = others[0]!;
    if (depth === 0) {
      key = (key + blockerIn(column, headsRight)) | 0;
    } else if (
      depth >= GOAL_TOP &&
      pushed(stack, this.colour) === this.goal[column]! >> (PEG_BITS * (depth - GOAL_TOP))
    ) {
      key = (key - holeIn(column)) | 0;
      moves -= depth;
    } else {
      key = (key + pegIn(column)) | 0;
      moves += depth;
    }
    const at = this.find(key);
    const detours = leastNibble(
      (others[1]! + entries[at + DETOURS]!) | 0,
      (others[2]! + entries[at + DETOURS + 1]!) | 0,
      (others[3]! + entries[at + DETOURS + 2]!) | 0,
    );
    return moves + entries[at + PRICE]! + 2 * detours;
  }

  private find(key: number): number {
    const { entries } = this;
    const plain = key & this.plain;
    for (let slot = Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS); ; slot = (slot + 1) & (SLOTS - 1)) {
      const at = slot * ENTRY_SIZE;
      if (entries[at + KEY] === key && entries[at + PLAIN] === plain) return at;
      if (entries[at + KEY] === 0 && slot !== 0) return this.compute(at, key, plain);
    }
  }

  private compute(at: number, key: number, plain: number): number {
    const rightward = (key >> RIGHTWARD_SHIFT) & 0xff;
    const leftward = (key >>> LEFTWARD_SHIFT) & ~1;
    const pegs = spotsOf(teethIn(key & 0xff, 2), rightward, leftward, plain >> RIGHTWARD_SHIFT);
    const prices = this.orders.prices(pegs, teethIn((key >> HOLES_SHIFT) & 0xff, 2));
    const { entries } = this;
    let least = 255;
    for (let order = 0; order < prices.length; order++) least = Math.min(least, prices[order]!);
    entries[at + KEY] = key;
    entries[at + PLAIN] = plain;
    entries[at + PRICE] = least;
    for (let order = 0; order < prices.length; order++) {
      entries[at + DETOURS + (order >> 3)]! |= ((prices[order]! - least) >> 1) << (4 * (order & 7));
    }
    this.entryCount++;
    return at;
  }

  private forget(): void {
    this.entries.fill(0);
    this.entryCount = 0;
  }
}

/** The least of the 24 nibbles in three words. Taking one from a zero nibble is what turns its high bit on. */
function leastNibble(a: number, b: number, c: number): number {
  for (let least = 0, taken = LOW_BITS; ; least++, taken = (taken + LOW_BITS) | 0) {
    if ((((a - taken) & ~a) | ((b - taken) & ~b) | ((c - taken) & ~c)) & HIGH_BITS) return least;
  }
}
