// The sideways moves and detours of bound.ts, for the pegs of one colour.
import { countBits } from './bits';

/** Where a misplaced peg is. */
export interface Spot {
  readonly column: number;
  /** The teeth, as bits, whose first fill cannot come before it has moved. */
  readonly heldUp: number;
  /** A plain peg holds one up only if its own hole is there. */
  readonly isPlain: boolean;
}

const MAX_PEGS = 5;

/** Prices matchings under every order of some teeth. A tooth that is not among them is ordered against no other. */
export class Orders {
  readonly count: number;
  /** For each tooth and order, the teeth that come no later, as bits. */
  private readonly upTo: Uint8Array[];
  /** For each set of holes and order, the least price of filling those with the first so many pegs. */
  private readonly least: Uint8Array[];

  constructor(width: number, teeth: number[]) {
    const orders = permutations(teeth);
    this.count = orders.length;
    this.upTo = Array.from({ length: width }, (_, tooth) =>
      Uint8Array.from(orders, (order) =>
        order.slice(0, order.indexOf(tooth) + 1).reduce((bits, other) => bits | (1 << other), 1 << tooth),
      ),
    );
    this.least = Array.from({ length: 1 << MAX_PEGS }, () => new Uint8Array(this.count));
  }

  /** The least price in each order, which is at most 5 * (15 + 2). The next call overwrites it. */
  prices(pegs: Spot[], holes: number[]): Uint8Array {
    const { least, count } = this;
    const all = (1 << holes.length) - 1;
    for (let filled = 1; filled <= all; filled++) {
      const { column, heldUp, isPlain } = pegs[countBits(filled) - 1]!;
      const prices = least[filled]!.fill(255);
      for (let hole = 0; hole < holes.length; hole++) {
        if (((filled >> hole) & 1) === 0) continue;
        const tooth = holes[hole]!;
        const distance = Math.abs(column - 2 * tooth - 1);
        const inTheWay = isPlain ? heldUp & (1 << tooth) : heldUp;
        const before = least[filled ^ (1 << hole)]!;
        const upTo = this.upTo[tooth]!;
        for (let order = 0; order < count; order++) {
          const price = before[order]! + distance + 2 * +((upTo[order]! & inTheWay) !== 0);
          prices[order] = Math.min(prices[order]!, price);
        }
      }
    }
    return least[all]!;
  }
}

/** The teeth that a field of counts lists, each as often as its count says. */
export function teethIn(counts: number, bitsPerTooth: number): number[] {
  const teeth: number[] = [];
  for (let tooth = 0; counts !== 0; tooth++, counts >>>= bitsPerTooth) {
    for (let left = counts & ((1 << bitsPerTooth) - 1); left > 0; left--) teeth.push(tooth);
  }
  return teeth;
}

/** The spots of pegs in teeth, and of blockers given as sets of columns. */
export function spotsOf(teeth: number[], rightward: number, leftward: number, plain: number): Spot[] {
  const spots = teeth.map((tooth) => ({ column: 2 * tooth + 1, heldUp: 1 << tooth, isPlain: false }));
  for (const column of teethIn(rightward, 1)) {
    spots.push({ column, heldUp: (1 << ((column + 1) >> 1)) - 1, isPlain: ((plain >> column) & 1) === 1 });
  }
  for (const column of teethIn(leftward, 1))
    spots.push({ column, heldUp: -1 << (column >> 1), isPlain: false });
  return spots;
}

function permutations(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}
