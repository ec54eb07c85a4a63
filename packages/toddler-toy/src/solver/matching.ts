// The sideways part of the lower bound, for the pegs of one colour. bound.ts says why it holds.

/** A spot is where a misplaced peg sets out from, or a tooth that lacks a peg. 0 stands for none. */
const SPOTS = 14;
const TOOTH_SPOTS = 5;
export const inTooth = (column: number): number => 1 + (column >> 1);
export const inCorridor = (column: number): number => TOOTH_SPOTS + column;
const columnOf = (spot: number): number => (spot < TOOTH_SPOTS ? 2 * spot - 1 : spot - TOOTH_SPOTS);

// A bag is up to three spots, in no order, as one number. Bags that hold only teeth get the lowest numbers.
export const EMPTY_BAG = 0;
const BAG_SIZE = 3;
const BAGS = 560;
const TOOTH_BAGS = 35;

function bagOf(a: number, b: number, c: number): number {
  const low = Math.min(a, b, c);
  const high = Math.max(a, b, c);
  const middle = a + b + c - low - high;
  return low + (middle * (middle + 1)) / 2 + (high * (high + 1) * (high + 2)) / 6;
}

/** The orders in which the four teeth can be cleared. */
const ORDERS = 24;

// An entry is the least cost in any order, plus one so that 0 means not yet computed. Then come three words with a
// nibble for each order: how many detours of two moves it takes on top of that.
const ENTRY_SIZE = 4;
const NIBBLES = 8;

/** The cheapest ways to bring a bag of pegs to a bag of holes. Each entry is computed when first asked for. */
export class Matchings {
  readonly entries = new Int32Array(BAGS * TOOTH_BAGS * ENTRY_SIZE);
  private readonly added = new Uint16Array(BAGS * SPOTS);
  private readonly removed = new Uint16Array(BAGS * SPOTS);
  private readonly contents = new Uint8Array(BAGS * BAG_SIZE);
  /** By spot, hole and order: one peg's sideways moves, with its detour if that order forces one. */
  private readonly costs = new Uint8Array(SPOTS * TOOTH_SPOTS * ORDERS);
  private readonly pairings = permutations([0, 1, 2]);
  private readonly cheapest = new Uint8Array(ORDERS);

  constructor() {
    for (let c = 0; c < SPOTS; c++) {
      for (let b = 0; b <= c; b++) {
        const pair = bagOf(0, b, c);
        for (let a = 0; a < SPOTS; a++) {
          const bag = bagOf(a, b, c);
          this.added[pair * SPOTS + a] = bag;
          this.removed[bag * SPOTS + a] = pair;
          if (a <= b) this.contents.set([a, b, c], bag * BAG_SIZE);
        }
      }
    }
    permutations([1, 2, 3, 4]).forEach((teeth, order) => {
      for (let spot = 1; spot < SPOTS; spot++) {
        for (const hole of teeth) {
          const mustWait = spot < TOOTH_SPOTS && teeth.indexOf(spot) <= teeth.indexOf(hole);
          const distance = Math.abs(columnOf(spot) - columnOf(hole));
          this.costs[costsAt(spot, hole) + order] = distance + (mustWait ? 2 : 0);
        }
      }
    });
  }

  with(bag: number, spot: number): number {
    return this.added[bag * SPOTS + spot]!;
  }

  without(bag: number, spot: number): number {
    return this.removed[bag * SPOTS + spot]!;
  }

  /** Where in `entries` the entry for two bags of equal size starts. */
  find(pegs: number, holes: number): number {
    const at = (pegs * TOOTH_BAGS + holes) * ENTRY_SIZE;
    if (this.entries[at] === 0) this.compute(at, pegs * BAG_SIZE, holes * BAG_SIZE);
    return at;
  }

  private compute(at: number, pegs: number, holes: number): void {
    const { contents, costs, entries, cheapest } = this;
    let least = 255;
    cheapest.fill(least);
    for (const pairing of this.pairings) {
      // Bags are sorted, so their empty places come first and must pair with each other.
      if (pairing.some((hole, peg) => !contents[pegs + peg] !== !contents[holes + hole])) continue;
      const [a, b, c] = pairing.map((hole, peg) => costsAt(contents[pegs + peg]!, contents[holes + hole]!));
      for (let order = 0; order < ORDERS; order++) {
        const cost = costs[a! + order]! + costs[b! + order]! + costs[c! + order]!;
        cheapest[order] = Math.min(cheapest[order]!, cost);
        least = Math.min(least, cost);
      }
    }
    entries[at] = least + 1;
    for (let order = 0; order < ORDERS; order++) {
      const detours = (cheapest[order]! - least) / 2;
      entries[at + 1 + Math.floor(order / NIBBLES)]! |= detours << (4 * (order % NIBBLES));
    }
  }
}

function costsAt(spot: number, hole: number): number {
  return (spot * TOOTH_SPOTS + hole) * ORDERS;
}

function permutations(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}
