// A* that finds the canonical answer. A way's estimate is its length plus the bound at its end. The search goes in
// rounds, one for each estimate. A round follows ways depth first, with moves in canonical order, and puts off each
// move that raises the estimate. The moves put off are the fringe, where the next round starts.
//
//   round 9     start -- a -- b            a move lowers the bound by one, keeps it or raises it by one,
//                  \      \    \           so it is made in this round, in the next or in the one after
//   round 10        \      \    c -- d
//   round 11         g      e -- f         the fringe keeps the order of the tree: c, e, g
//
// The estimate never falls along a way, so a position is first reached in the round of its shortest ways, and all of
// those end in that round. Depth-first search meets ways in canonical order, and the fringe keeps that order. So each
// position is first reached by its canonical way, the exit too, and is never looked at again. When a round begins,
// every shorter answer has been ruled out.
import { undoing, WALKS } from '../steps';
import { Bound } from './bound';
import { List } from './list';
import type { Mover } from './mover';
import { cameBy, MARKS, playerOf, SOURCE, type Position } from './position';
import { Seen } from './seen';

// A waiting move is one integer:  | the number of its position: 26 | rounds to wait: 2 | move: 3 |
const MOVE_MASK = 7;
const ONE_ROUND = 8;
const WAIT_MASK = 3 * ONE_ROUND;
const NUMBER_SHIFT = 5;

export class Fringe {
  readonly seen = new Seen();
  private readonly bound: Bound;
  /** The moves of this round's depth-first search. */
  private readonly stack: number[] = [];
  /** The rest of this round's fringe, and from `roundEnd` on the next one's. */
  private readonly queue = new List();
  private roundEnd = 0;
  /** The position that was reached last. */
  private readonly position: Position;
  /** This round's estimate: no answer is shorter. */
  atLeast: number;
  isAtExit = false;

  constructor(
    private readonly mover: Mover,
    start: Position,
  ) {
    this.bound = new Bound(mover);
    this.position = start.slice();
    this.atLeast = this.bound.of(start);
    this.visit();
  }

  get isSpent(): boolean {
    return this.stack.length === 0 && this.queue.head === this.queue.length;
  }

  /** Takes up to `moves` waiting moves. Stops early at the exit, at a new round, or with over `limit` positions. */
  advance(moves: number, limit: number): void {
    const { stack, queue, seen, position } = this;
    for (; moves > 0 && !this.isAtExit && seen.count <= limit; moves--) {
      if (stack.length === 0 && queue.head === this.roundEnd) {
        this.roundEnd = queue.length;
        this.atLeast++;
        return;
      }
      const waiting = stack.length > 0 ? stack.pop()! : queue.shift();
      if (waiting & WAIT_MASK) {
        queue.push(waiting - ONE_ROUND);
      } else {
        seen.read(waiting >> NUMBER_SHIFT, position);
        this.mover.make(position, waiting & MOVE_MASK);
        this.visit();
      }
    }
  }

  private visit(): void {
    const { position, seen, mover, bound } = this;
    if (!seen.add(position)) return;
    const marks = position[MARKS]!;
    const player = playerOf(marks);
    const walks = bound.walksFrom(position, player);
    const slides = bound.slidesFrom(marks);
    this.isAtExit = walks === 1;
    // The last move goes on the stack first.
    for (let moves = mover.onwardMoves(position); moves !== 0;) {
      const move = 31 - Math.clz32(moves);
      moves ^= 1 << move;
      const rise =
        move < WALKS
          ? bound.walksFrom(position, player + mover.steps[move]!) - walks
          : bound.slidesFrom(mover.marksAfter(marks, move)) - slides;
      this.stack.push(((seen.count - 1) << NUMBER_SHIFT) | ((rise + 1) * ONE_ROUND) | move);
    }
  }

  /** The moves from the start to the position that was reached last. */
  movesHere(): number[] {
    const position = this.position.slice();
    const moves: number[] = [];
    for (let move; (move = cameBy(position[MARKS]!)) !== SOURCE; moves.push(move)) {
      this.mover.make(position, undoing(move));
      this.seen.read(this.seen.numberOf(position), position);
    }
    return moves.reverse();
  }
}
