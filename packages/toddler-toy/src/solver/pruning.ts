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
import { highest, leftOf, lowest, rightOf } from './bits';
import { fromOf, NO_ENDS, toOf } from './trip';

/** The corridor of one position. Each field is a set of columns, as bits. */
export class Corridor {
  /** The column past the board's right end. */
  wall = 0;
  /** Where a peg that heads right is plain. */
  plain = 0;
  /** Where a blocker stands. */
  full = 0;
  /** Where a peg would stop in the corridor. */
  shallow = 0;
  /** Where a blocker heads right. */
  headings = 0;

  /** The columns from L to R. */
  active(): number {
    const leftward = this.full & ~this.headings;
    const rightward = this.headings & ~this.plain;
    return (leftward ^ (leftward - 1)) & (this.wall - 1) & (-1 << highest(rightward | 1));
  }

  /** The columns that the top peg of a column can go to. */
  reach(from: number): number {
    const { full } = this;
    const right = rightOf(from) & leftOf(lowest((full | this.wall) & rightOf(from)));
    const left = leftOf(from) & (-1 << (highest(full & leftOf(from)) + 1));
    if (((full >> from) & 1) === 0) return left | right;
    return (this.headings >> from) & 1 ? right : left;
  }

  /** The targets that a last trip rules out for the top peg of a column. */
  skipped(last: number, from: number): number {
    if (last === NO_ENDS) return 0;
    const { shallow } = this;
    const start = fromOf(last);
    const end = toOf(last);
    if (from === end) return -1;
    if (from === start) return 0;

    const low = Math.min(start, end);
    const high = Math.max(start, end);
    const leftCorridor = (shallow >> start) & 1;
    let commuting = ~((1 << start) | (1 << end) | (shallow & rightOf(low) & leftOf(high)));
    if (leftCorridor) commuting &= from < start ? leftOf(start) : rightOf(start);

    const isRightward = (this.headings >> from) & 1;
    const lastRank = this.rank(start, leftCorridor, +(end > start));
    if (lastRank > this.rank(from, (this.full >> from) & 1, isRightward)) return commuting;

    const headingLeft = rightOf(from) & leftOf(low);
    const headingRight = leftCorridor && end < start ? 0 : leftOf(from) & rightOf(high) & ~this.plain;
    return commuting & shallow & (headingLeft | headingRight);
  }

  /** Whether the trip that led here commutes with a last trip of the position before. */
  commute(trip: number, earlier: number): boolean {
    if (earlier === NO_ENDS || (endsOf(trip) & endsOf(earlier)) !== 0) return false;
    return !this.crosses(trip, earlier) && !this.crosses(earlier, trip);
  }

  private crosses(trip: number, other: number): boolean {
    const stops = ((1 << fromOf(other)) & this.shallow) | ((1 << toOf(other)) & this.full);
    return (stops & (leftOf(fromOf(trip)) ^ leftOf(toOf(trip)))) !== 0;
  }

  private rank(from: number, isInCorridor: number, isRightward: number): number {
    if (!isInCorridor || isRightward & (this.plain >> from)) return 64 + from;
    return isRightward ? 63 - from : from;
  }
}

function endsOf(trip: number): number {
  return (1 << fromOf(trip)) | (1 << toOf(trip));
}
