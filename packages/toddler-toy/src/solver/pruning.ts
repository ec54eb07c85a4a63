// Which trips the search tries. Most trips can be made in many orders, and it tries only one of those.
//
//        L           R
//    . > > . . . . . < . <      A blocker's open side is where it heads, and the other side is behind it.
//        '--active---'          R is the leftmost blocker that heads left, and L the last before it that heads right.
//
// Two trips commute if they share no end column and neither crosses a corridor cell where the other starts or ends.
// They can then swap places. A last trip of a way is one that commutes with all after it. Trips rank, highest first:
//
//   1. from inside a tooth, the rightmost first;
//   2. from the corridor to the right, the leftmost first;
//   3. from the corridor to the left, the rightmost first.
//
// A trip offends if it lies wholly behind a blocker, unless it is of class 3 and that blocker heads right. A trip b is
// tried only if it starts from L to R, and not if a last trip a of the way here
//
//   (i) moved the same peg, (ii) commutes with b and outranks it, or (iii) commutes with b and offends against the
//   blocker that b makes.
//
// Why a shortest answer is left. Take the ways that keep to the rule in trip.ts and have the fewest moves of all. Call
// a position tidy if no last trip of such a way to it offends. The goal has no blockers, so it is tidy. Let b be the
// highest of all last trips to a tidy position P, and Q the position before b.
//
// - b lies behind no blocker x. It could only as a trip of class 3, with x heading right. But then the latest trip to
//   end at x or move right of x is a last trip too, starts right of b, and outranks it. So b starts from L to R.
// - Q is tidy. Say its last trip a offends against x. By the above, b moves x or stays on its open side, so a commutes
//   with b and is a last trip to P. If x stays, a offends there too. If b moves x, then a starts behind x, and the
//   ranks are such that a outranks b.
// - No skip removes b, whichever shortest way to Q the search kept. With (i), one trip would be shorter than the two.
//   With (ii), b would not be the highest. With (iii), P would not be tidy.
//
// So the search gets from Q to P, and by induction from the start to the goal.
//
// The first point needs a trip that parked x, which a game in progress may lack. So a peg that heads right, in a
// corridor cell that was taken at the start, is plain: it is no L, nothing offends against it, and it is of class 1.
// Every other blocker that heads right was parked between L and R, so the active part is never behind one.
import { has, highest, leftOf, rightOf } from './bits';
import { fromOf, NO_ENDS, toOf } from './trip';

/** The corridor of a position, as sets of columns. */
export interface Corridor {
  /** Where a blocker stands. */
  full: number;
  /** Where a blocker heads right. */
  headings: number;
  /** Where a peg would stop in the corridor. */
  shallow: number;
  /** Where a peg that heads right is plain. */
  plain: number;
}

/** The columns from L to R, or on past the board's end where there is no R. */
export const activeColumns = ({ full, headings, plain }: Corridor): number => {
  const leftward = full & ~headings;
  return (leftward ^ (leftward - 1)) & (-1 << highest((headings & ~plain) | 1));
};

/** The columns that the top peg of a column can go to, likewise. */
export const reach = ({ full, headings }: Corridor, from: number): number => {
  const ahead = full & rightOf(from);
  const right = rightOf(from) & ((ahead & -ahead) - 1);
  const left = leftOf(from) & (-1 << (highest(full & leftOf(from)) + 1));
  if (!has(full, from)) return left | right;
  return has(headings, from) ? right : left;
};

const endsOf = (trip: number): number => (1 << fromOf(trip)) | (1 << toOf(trip));

/** The columns between a trip's ends, and the left end. */
const spanOf = (trip: number): number => leftOf(fromOf(trip)) ^ leftOf(toOf(trip));

/** The corridor cells where a last trip started or ended. */
const stopsOf = ({ full, shallow }: Corridor, trip: number): number =>
  ((1 << fromOf(trip)) & shallow) | ((1 << toOf(trip)) & full);

/** Whether the trip that led here commutes with a last trip of the position before. */
export const commute = (corridor: Corridor, trip: number, earlier: number): boolean =>
  earlier !== NO_ENDS &&
  !(endsOf(trip) & endsOf(earlier)) &&
  !((spanOf(trip) & stopsOf(corridor, earlier)) | (spanOf(earlier) & stopsOf(corridor, trip)));

const rank = (plain: number, from: number, isInCorridor: number, isRightward: number): number => {
  if (!isInCorridor || isRightward & has(plain, from)) return 64 + from;
  return isRightward ? 63 - from : from;
};

/** The targets that a last trip rules out for the top peg of a column. */
export const skipped = ({ full, headings, shallow, plain }: Corridor, last: number, from: number): number => {
  const start = fromOf(last);
  const end = toOf(last);
  if (from === end) return -1;
  if (from === start || last === NO_ENDS) return 0;

  const leftCorridor = has(shallow, start);
  let commuting = ~(endsOf(last) | (shallow & spanOf(last)));
  if (leftCorridor) commuting &= from < start ? leftOf(start) : rightOf(start);
  const lastRank = rank(plain, start, leftCorridor, +(end > start));
  if (lastRank > rank(plain, from, has(full, from), has(headings, from))) return commuting;

  const headingLeft = rightOf(from) & leftOf(start);
  const headingRight = leftCorridor && end < start ? 0 : leftOf(from) & rightOf(start) & ~plain;
  return commuting & shallow & (headingLeft | headingRight);
};
