// A lower bound on the moves left. A tooth's base is the pegs at its bottom that already match the goal. Every other
// peg is misplaced, and every goal cell above a base is a hole. The bound adds three kinds of moves, and no move is of
// two kinds.
//
// - Up and down. Each misplaced peg must rise to the corridor, and each hole must be filled from there.
// - Sideways. Each hole takes a misplaced peg of its colour, so each colour costs at least its cheapest matching. A
//   peg that waits in the corridor sets out from the next column on its heading, one move away.
// - Detours. A tooth must be cleared down to its base before any of its holes is filled. So a peg whose own tooth is
//   cleared no later than its target must wait somewhere: in a tooth, or in the corridor, where it turns back.
//   Either costs two more moves. Any answer clears the teeth in one of 24 orders, and the bound takes the cheapest.
//
// It is consistent. Take the order and matching that are best after a trip, with a tooth that the trip has just
// cleared put first. They also serve before the trip, and cost at most the trip's moves more.
import { EMPTY_BAG, inCorridor, inTooth, Matchings } from './matching';
import { COLUMNS, GOAL_TOP, PEG_BITS, PEG_MASK, popped, pushed, room } from './stacks';
import { heading } from './trip';

const COLOURS = 4;
const LOW_BITS = 0x11111111;
const HIGH_BITS = 0x88888888 | 0;

/** `load` a position. Then `lift` a peg, and `drop` gives the bound with that peg on each other stack. */
export class Bound {
  private readonly matchings = new Matchings();
  private readonly goal = new Int32Array(COLUMNS);

  // The loaded position: a base for each tooth, two bags for each colour, and the sum of the colours' entries.
  private readonly bases = new Int32Array(COLUMNS);
  private readonly pegs = new Int32Array(COLOURS);
  private readonly holes = new Int32Array(COLOURS);
  private readonly total = new Int32Array(4);

  // The same with a peg lifted off the board, and its colour's entry left out of the sum.
  private colour = 0;
  private liftedPegs = 0;
  private liftedHoles = 0;
  private readonly others = new Int32Array(4);

  aimAt(goal: readonly number[]): void {
    this.goal.set(goal);
  }

  readonly load = (stacks: Int32Array, headings: number): number => {
    const { pegs, holes, total, matchings } = this;
    for (let colour = 0; colour < COLOURS; colour++) pegs[colour] = holes[colour] = EMPTY_BAG;
    let moves = 0;
    for (let column = 0; column < COLUMNS; column++) {
      if (stacks[column] !== this.goal[column]) moves += this.loadStack(column, stacks[column]!, headings);
      else this.bases[column] = stacks[column]!;
    }
    let a = 0;
    let b = 0;
    let c = 0;
    for (let colour = 0; colour < COLOURS; colour++) {
      const at = matchings.find(pegs[colour]!, holes[colour]!);
      moves += matchings.entries[at]! - 1;
      a = (a + matchings.entries[at + 1]!) | 0;
      b = (b + matchings.entries[at + 2]!) | 0;
      c = (c + matchings.entries[at + 3]!) | 0;
    }
    total[0] = moves;
    total[1] = a;
    total[2] = b;
    total[3] = c;
    return moves + 2 * leastNibble(a, b, c);
  };

  /** Puts a stack's misplaced pegs and holes in their bags, and returns their moves up and down. */
  private readonly loadStack = (column: number, stack: number, headings: number): number => {
    const { pegs, holes, matchings } = this;
    let moves = 0;
    let top = room(column, stack);
    if (top === 0) {
      pegs[stack & PEG_MASK] = matchings.with(
        pegs[stack & PEG_MASK]!,
        inCorridor(column + heading(headings, column)),
      );
      stack = popped(stack);
      moves = top = 1;
    }
    let wanted = this.goal[column]!;
    for (let depth = 1; stack !== wanted; depth++) {
      if (depth >= top) {
        pegs[stack & PEG_MASK] = matchings.with(pegs[stack & PEG_MASK]!, inTooth(column));
        stack = popped(stack);
        moves += depth;
      }
      if (depth >= GOAL_TOP) {
        holes[wanted & PEG_MASK] = matchings.with(holes[wanted & PEG_MASK]!, inTooth(column));
        wanted = popped(wanted);
        moves += depth;
      }
    }
    this.bases[column] = stack;
    return moves;
  };

  /** Takes the top peg off a stack. `step` is its heading, if it waits in the corridor. */
  readonly lift = (column: number, stack: number, depth: number, step: number): void => {
    const { matchings, total, others } = this;
    const colour = (this.colour = stack & PEG_MASK);
    let pegs = this.pegs[colour]!;
    let holes = this.holes[colour]!;
    const at = matchings.find(pegs, holes);
    // An entry is its cost plus one. The one taken off too many here comes back with the entry that `drop` adds.
    let moves = total[0]! - matchings.entries[at]!;
    if (depth === 0) {
      pegs = matchings.without(pegs, inCorridor(column + step));
      moves--;
    } else if (stack === this.bases[column]) {
      holes = matchings.with(holes, inTooth(column));
      moves += depth;
    } else {
      pegs = matchings.without(pegs, inTooth(column));
      moves -= depth;
    }
    this.liftedPegs = pegs;
    this.liftedHoles = holes;
    others[0] = moves;
    for (let word = 1; word < 4; word++) others[word] = total[word]! - matchings.entries[at + word]!;
  };

  /** The bound with the lifted peg on another stack, at `depth`, having come there in steps of `step`. */
  readonly drop = (column: number, stack: number, depth: number, step: number): number => {
    const { matchings, others } = this;
    const { entries } = matchings;
    let pegs = this.liftedPegs;
    let holes = this.liftedHoles;
    let moves = others[0]!;
    if (depth === 0) {
      pegs = matchings.with(pegs, inCorridor(column - step));
      moves++;
    } else if (
      depth >= GOAL_TOP &&
      pushed(stack, this.colour) === this.goal[column]! >> (PEG_BITS * (depth - GOAL_TOP))
    ) {
      holes = matchings.without(holes, inTooth(column));
      moves -= depth;
    } else {
      pegs = matchings.with(pegs, inTooth(column));
      moves += depth;
    }
    const at = matchings.find(pegs, holes);
    const detours = leastNibble(
      (others[1]! + entries[at + 1]!) | 0,
      (others[2]! + entries[at + 2]!) | 0,
      (others[3]! + entries[at + 3]!) | 0,
    );
    return moves + entries[at]! + 2 * detours;
  };
}

/** The least of the 24 nibbles in three words. Taking one from a zero nibble is what turns its high bit on. */
function leastNibble(a: number, b: number, c: number): number {
  for (let least = 0, taken = LOW_BITS; ; least++, taken = (taken + LOW_BITS) | 0) {
    if ((((a - taken) & ~a) | ((b - taken) & ~b) | ((c - taken) & ~c)) & HIGH_BITS) return least;
  }
}
