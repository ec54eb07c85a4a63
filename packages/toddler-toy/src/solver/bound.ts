// A lower bound on the moves left. A tooth's base is the pegs at its bottom that already match the goal. Every other
// peg is misplaced, and every goal cell above a base is a hole. Take an order of the teeth, meant as the order in which
// each gets its first hole filled, and a matching of misplaced pegs to holes of their colour. Their price is:
//
// - Up and down. Each misplaced peg rises to the corridor, and each hole is filled from there.
// - Sideways. Each peg covers the distance to its hole.
// - Detours, of two moves. A peg in a tooth takes one if that tooth comes no later than its hole's: it must be out
//   before that fill, and so wait in a tooth or turn back. A blocker takes one if a tooth that comes no later than its
//   hole's is under or behind it, because the search moves nothing there until it has left (see pruning.ts). For a
//   plain peg only the hole's own tooth counts.
//
// The bound is the least price of any order and matching. It is 0 at the goal, so it never overestimates if it is
// consistent: if no trip that the search tries lowers it by more than the trip's moves. Take the best order and
// matching after a trip. Each case below turns them into ones for before the trip, at no more than its moves on top.
//
// - A misplaced peg stays misplaced. Keep both. The trip pays for the peg's rise and for any distance that it gains.
//   That leaves a detour that it may have had before. If it lands in a tooth, it is lowered and must rise again, which
//   is two moves or more. If it lands in the corridor with its hole on the open side, it has gone too far, which is
//   two moves again. With its hole under or behind it, it has a detour now too.
// - A misplaced peg fills a hole. Match the two, and move that tooth to the front. The peg's price is then the trip's
//   moves. No other peg gets a detour: the tooth holds none of them, and is behind no blocker but a plain one.
// - A peg leaves a base. Afterwards some peg q fills its hole, and it fills a hole h or has just done so. Match q to h.
//   Their distance is at most that by way of the trip, and the rise of two or more pays for a detour.
import type { Corridor } from './pruning';

/** `load` a position. Then `lift` a peg, and `drop` gives the bound with that peg on each other stack. */
export interface Bound {
  /** True if the position is the goal. */
  load(stacks: Int32Array, corridor: Corridor): boolean;
  /** Takes the top peg off a stack. `headsRight` is 1 or 0, and matters at depth 0. */
  lift(column: number, stack: number, depth: number, headsRight: number): void;
  drop(column: number, stack: number, depth: number, headsRight: number): number;
}
