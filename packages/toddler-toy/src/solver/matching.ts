// The sideways moves and detours of bound.ts, for the pegs of one colour.
import { countBits, has, leftOf } from './bits';

/** `pegs` and `holes` are counts by tooth. The others are sets of columns: blockers by heading, and plain ones. */
type Pricer = (pegs: number, holes: number, rightward: number, leftward: number, plain: number) => Prices;

interface Prices {
  /** The price of the cheapest matching in any order. */
  readonly least: number;
  /** For each order, how many detours it takes on top of that. The next call overwrites it. */
  readonly detours: Uint8Array;
}

const MAX_PEGS = 5;

/** Prices matchings under every order of some teeth. A tooth that is not among them is ordered against no other. */
export function createPricer(width: number, teeth: number[], bitsPerCount: number): Pricer {
  const orders = permutations(teeth);
  const count = orders.length;
  /** For each tooth and order, the teeth that come no later, as bits. */
  const upTo = new Uint8Array(width * count).map((_, index) => 1 << (index / count));
  orders.forEach((order, index) => {
    let sofar = 0;
    for (const tooth of order) upTo[tooth * count + index] = sofar |= 1 << tooth;
  });
  /** For each set of holes and order, the least price of filling those with the first so many pegs: 85 at most. */
  const cheapest = new Uint8Array(count << MAX_PEGS);
  const detours = new Uint8Array(count);

  return (pegs, holes, rightward, leftward, plain) => {
    // Each peg holds up some teeth: their first fill cannot come before it has moved.
    const spots: [column: number, heldUp: number, isPlain: number][] = [];
    for (const tooth of listed(pegs, bitsPerCount)) spots.push([2 * tooth + 1, 1 << tooth, 0]);
    for (const column of listed(rightward, 1))
      spots.push([column, leftOf((column + 1) >> 1), has(plain, column)]);
    for (const column of listed(leftward, 1)) spots.push([column, ~leftOf(column >> 1), 0]);
    const targets = listed(holes, bitsPerCount);

    const all = leftOf(targets.length);
    cheapest.fill(255, count, (all + 1) * count);
    for (let filled = 1; filled <= all; filled++) {
      const [column, heldUp, isPlain] = spots[countBits(filled) - 1]!;
      for (let hole = 0; hole < targets.length; hole++) {
        if (!has(filled, hole)) continue;
        const tooth = targets[hole]!;
        extend(filled, filled ^ (1 << hole), tooth, column, isPlain ? heldUp & (1 << tooth) : heldUp);
      }
    }
    let least = 255;
    for (let order = 0; order < count; order++) least = Math.min(least, cheapest[all * count + order]!);
    for (let order = 0; order < count; order++)
      detours[order] = (cheapest[all * count + order]! - least) >> 1;
    return { least, detours };
  };

  /** Gets from one set of filled holes to the next by a peg in `column` and a hole in `tooth`. */
  function extend(filled: number, before: number, tooth: number, column: number, heldUp: number): void {
    const distance = Math.abs(column - 2 * tooth - 1);
    for (let order = 0; order < count; order++) {
      const detour = 2 * +((upTo[tooth * count + order]! & heldUp) !== 0);
      const price = cheapest[before * count + order]! + distance + detour;
      cheapest[filled * count + order] = Math.min(cheapest[filled * count + order]!, price);
    }
  }
}

/** The places in a field of counts, each as often as its count says. */
function listed(counts: number, bitsPerCount: number): number[] {
  const places: number[] = [];
  for (let place = 0; counts !== 0; place++, counts >>>= bitsPerCount) {
    for (let left = counts & leftOf(bitsPerCount); left > 0; left--) places.push(place);
  }
  return places;
}

function permutations(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}
