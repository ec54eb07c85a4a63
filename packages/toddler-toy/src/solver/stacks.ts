// With every peg at rest, the board is stacks on a line. A ledge holds one peg, and a tooth two more than in the goal.
//
//   column   0 1 2 3 4 5 6 7 8
//            . . . . . . . . .    depth 0, the corridor
//            # . # . # . # . #    depth 1
//            # 0 # 1 # 2 # 3 #    depth 2
//            # 0 # 2 # 1 # 1 #    depth 3
//            # 0 # 3 # 3 # 2 #    depth 4
//
// A stack is an integer: a marker bit, then three bits a peg, bottom peg first. The largest toy has eight colours,
// seven pegs in a full tooth and 17 columns. So a ledge takes 4 bits, a tooth 22, and a set of columns 17.

export const MAX_COLUMNS = 17;
/** The even columns, as bits. */
export const LEDGES = 0x15555;
export const EMPTY = 1;
export const PEG_BITS = 3;
export const PEG_MASK = 7;
export const LEDGE_BITS = 4;
export const TOOTH_BITS = 22;
/** The depth of a tooth's top peg in an arrangement. */
export const GOAL_TOP = 2;

/** Up to 21, times 11 over 32 divides by three. */
export const heightOf = (stack: number): number => ((31 - Math.clz32(stack)) * 11) >> 5;

/** The empty cells above a stack, the corridor's included. That is also the depth of its top peg. */
export const room = (column: number, stack: number, goalHeight: number): number =>
  1 + (column & 1) * (goalHeight + 1) - heightOf(stack);

export const pushed = (stack: number, colour: number): number => (stack << PEG_BITS) | colour;

export const popped = (stack: number): number => stack >> PEG_BITS;

/** The stack of some pegs' digits, written from top to bottom. */
export function stackOf(pegs: string): number {
  return [...pegs].reduceRight((stack, peg) => pushed(stack, Number(peg)), EMPTY);
}

export const moveTop = (stacks: { [column: number]: number }, from: number, to: number): void => {
  stacks[to] = pushed(stacks[to]!, stacks[from]! & PEG_MASK);
  stacks[from] = popped(stacks[from]!);
};

/** Whether a peg that lands on a stack, at `depth`, makes it the bottom of the goal's. */
export const fillsHole = (stack: number, colour: number, depth: number, goal: number): boolean =>
  depth >= GOAL_TOP && pushed(stack, colour) === goal >> (PEG_BITS * (depth - GOAL_TOP));

/** `place` counts from the top. */
export const pegAt = (stack: number, place: number): number => (stack >> (PEG_BITS * place)) & PEG_MASK;
