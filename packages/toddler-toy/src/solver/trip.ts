// The search moves a peg by whole trips, from the top of one stack to the top of another. A peg that stops in the
// corridor is a blocker, and it must leave the way it came. That direction is its heading.
//
// Why some shortest answer keeps to this rule. Cut each peg's path into runs, each one way along the corridor, from a
// tooth or a turn to a tooth or a turn. We reorder a shortest answer so that each run is made in one go.
//
// - Where two runs share corridor cells, the same one visits all of those first, or the pegs would have to pass.
// - "Visits first" has no cycle. Runs are intervals on a line, so among four or more in a cycle two that are not
//   neighbours overlap, which gives a shorter cycle. Three that overlap in pairs share a cell, and visit it in turn.
// - So the runs can be made one after another, with each cell visited in the same order as before. Each tooth then
//   takes and gives the same pegs, and each turn finds the same stack under it. No move is added.
//
// Now a peg stops in the corridor only between two of its runs, which is where it turns back.

const COLUMN_BITS = 5;
const COLUMN_MASK = 0x1f;
const ENDS_BITS = 10;
export const ENDS_MASK = 0x3ff;

/** A trip has 22 bits for its position. The rest is a margin for the positions that a search begins in. */
export const MAX_POSITIONS = 4_000_000;

/** Stands for the trip to a position where the search began. Its columns do not exist. */
export const NO_TRIP = -1;
export const NO_ENDS = 0x3ff;

/** A trip is one integer: the number of the position that it starts in, and its ends, which are two columns. */
export const packTrip = (position: number, from: number, to: number): number =>
  (position << ENDS_BITS) | (from << COLUMN_BITS) | to;

export const positionOf = (trip: number): number => trip >>> ENDS_BITS;
export const fromOf = (trip: number): number => (trip >> COLUMN_BITS) & COLUMN_MASK;
export const toOf = (trip: number): number => trip & COLUMN_MASK;
