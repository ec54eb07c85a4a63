// The search moves a peg by whole trips, from the top of one stack to the top of another. Three rules leave out trips
// that no shortest answer needs.
//
// 1. A peg that stops in the corridor must leave the way it came. Pegs cannot pass each other, so their one-way runs
//    along the corridor can always be ordered such that each is made in one go, and every column still sees the same
//    pegs in the same order. No peg then waits in mid-run. Bit n of a position's `headings` is set when the peg that
//    waits in column n must leave to the right.
// 2. No peg makes two trips in a row. It would have turned back or left a tooth again, so one trip is shorter.
// 3. Of two trips that could swap places, the one that starts further left goes first. No position is lost: of all
//    last trips on shortest ways to it, this rule never leaves out the one that starts furthest right.

const COLUMN_BITS = 4;
const COLUMN_MASK = (1 << COLUMN_BITS) - 1;

/** Stands for the trip to a position where the search began. Its columns do not exist. */
export const NO_TRIP = -1;

/** A trip is one integer: the number of the position that it starts in, and its two columns. */
export function packTrip(position: number, from: number, to: number): number {
  return (position << (2 * COLUMN_BITS)) | (from << COLUMN_BITS) | to;
}

export const positionOf = (trip: number): number => trip >>> (2 * COLUMN_BITS);
export const fromOf = (trip: number): number => (trip >> COLUMN_BITS) & COLUMN_MASK;
export const toOf = (trip: number): number => trip & COLUMN_MASK;

/** The step along the corridor, 1 or -1, with which the peg that waits in a column must leave. */
export function heading(headings: number, column: number): number {
  return 2 * ((headings >> column) & 1) - 1;
}

export const ALL_COLUMNS = -1;

/** As bits, the columns where a trip that starts left of the last one must end if the two cannot swap places. */
export function dependentTargets(last: number, rooms: Int32Array): number {
  if (last === NO_TRIP) return ALL_COLUMNS;
  const from = fromOf(last);
  const to = toOf(last);
  let columns = (1 << from) | (1 << to);
  // The last peg stood in the corridor and barred all beyond it.
  if (rooms[from] === 1) columns |= ALL_COLUMNS << from;
  // A peg that stops in the corridor would have barred the last peg's way.
  for (let column = Math.min(from, to); column < Math.max(from, to); column++) {
    if (rooms[column] === 1) columns |= 1 << column;
  }
  return columns;
}
