import { countBits } from './bits';
import { PEG_BITS, PEG_MASK, popped } from './stacks';

/** More than this many pegs in the way count as this many. */
const MOST_IN_THE_WAY = 15;

/** Measures how far a position is from the goal, by a count that nearly always has a trip that lowers it. */
export class Stages {
  /** For each column, its misplaced pegs, and the colour that its lowest hole takes or else -1. */
  private readonly misplaced: Int32Array;
  private readonly wanted: Int32Array;

  constructor(private readonly goal: number[]) {
    this.misplaced = new Int32Array(goal.length);
    this.wanted = new Int32Array(goal.length);
  }

  /** The holes left, and then the fewest pegs that must move before one of them can be filled. */
  of(stacks: Int32Array, rightward: number, leftward: number): number {
    const { misplaced, wanted } = this;
    const holes = this.compare(stacks);
    const blockers = rightward | leftward;
    let fewest = holes && MOST_IN_THE_WAY;
    for (let tooth = 1; tooth < stacks.length; tooth += 2) {
      const toClear = misplaced[tooth]! - ((blockers >> tooth) & 1);
      if (wanted[tooth]! < 0) continue;
      for (let source = 0; source < stacks.length && toClear < fewest; source++) {
        let above = 0;
        const pegs = misplaced[source]!;
        while (above < pegs && ((stacks[source]! >> (PEG_BITS * above)) & PEG_MASK) !== wanted[tooth])
          above++;
        if (above === pegs) continue;
        // Blockers are counted apart. The wanted peg is not in the way if it heads for the hole.
        const counted = above > 0 ? blockers : source < tooth ? rightward : leftward;
        const toDig = source === tooth ? 0 : above - ((counted >> source) & 1);
        const toLeave =
          (rightward & (-1 << Math.min(source, tooth))) | (leftward & ~(-2 << Math.max(source, tooth)));
        fewest = Math.min(fewest, toClear + toDig + countBits(toLeave));
      }
    }
    return holes * (MOST_IN_THE_WAY + 1) + fewest;
  }

  private compare(stacks: Int32Array): number {
    let holes = 0;
    for (let column = 0; column < stacks.length; column++) {
      let pegs = 0;
      let colour = -1;
      // The greater number is never the shorter stack, so this ends at their common base.
      for (let stack = stacks[column]!, goal = this.goal[column]!; stack !== goal;) {
        if (stack > goal) {
          stack = popped(stack);
          pegs++;
        } else {
          colour = goal & PEG_MASK;
          goal = popped(goal);
          holes++;
        }
      }
      this.misplaced[column] = pegs;
      this.wanted[column] = colour;
    }
    return holes;
  }
}
