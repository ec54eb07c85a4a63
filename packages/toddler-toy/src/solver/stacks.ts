// With every peg at rest, the board is nine stacks on a line. A ledge holds one peg and a tooth five.
//
//   column   0 1 2 3 4 5 6 7 8
//            . . . . . . . . .    depth 0, the corridor
//            # . # . # . # . #    depth 1
//            # 0 # 1 # 2 # 3 #    depth 2
//            # 0 # 2 # 1 # 1 #    depth 3
//            # 0 # 3 # 3 # 2 #    depth 4
//
// A stack is an integer: a marker bit, then two bits a peg, bottom peg first. That takes 3 bits for a ledge and 11
// for a tooth, so the nine fit in two words.
//
//   left word             | column 3 | 2 | column 1 | 0 |
//   right word        | 8 | column 7 | 6 | column 5 | 4 |
//   lowest bit         28         17  14          3   0

export const COLUMNS = 9;
export const EMPTY = 1;
export const PEG_BITS = 2;
export const PEG_MASK = 3;
/** The depth of a tooth's top peg in an arrangement. */
export const GOAL_TOP = 2;

const TOOTH_CAPACITY = 5;
const LEDGE_BITS = 3;
const TOOTH_BITS = 11;
const FIRST_RIGHT_COLUMN = 4;

/** The empty cells above a stack, the corridor's included. That is also the depth of its top peg. */
export function room(column: number, stack: number): number {
  const capacity = 1 + (column & 1) * (TOOTH_CAPACITY - 1);
  return capacity - ((31 - Math.clz32(stack)) >> 1);
}

export function pushed(stack: number, colour: number): number {
  return (stack << PEG_BITS) | colour;
}

export function popped(stack: number): number {
  return stack >> PEG_BITS;
}

/** The stack of some pegs' digits, written from top to bottom. */
export function stackOf(pegs: string): number {
  return [...pegs].reduceRight((stack, peg) => pushed(stack, Number(peg)), EMPTY);
}

/** One word of a position: 0 for the left, 1 for the right. */
export function packWord(stacks: Int32Array, word: number): number {
  const first = word * FIRST_RIGHT_COLUMN;
  return (
    packPair(stacks, first) |
    (packPair(stacks, first + 2) << PAIR_BITS) |
    ((word * stacks[8]!) << (2 * PAIR_BITS))
  );
}

export function unpack(left: number, right: number, stacks: Int32Array): void {
  unpackPair(left, stacks, 0);
  unpackPair(left >> PAIR_BITS, stacks, 2);
  unpackPair(right, stacks, 4);
  unpackPair(right >> PAIR_BITS, stacks, 6);
  stacks[8] = right >> (2 * PAIR_BITS);
}

// A pair is a ledge and the tooth to its right.
const PAIR_BITS = LEDGE_BITS + TOOTH_BITS;

function packPair(stacks: Int32Array, ledge: number): number {
  return stacks[ledge]! | (stacks[ledge + 1]! << LEDGE_BITS);
}

function unpackPair(bits: number, stacks: Int32Array, ledge: number): void {
  stacks[ledge] = bits & ((1 << LEDGE_BITS) - 1);
  stacks[ledge + 1] = (bits >> LEDGE_BITS) & ((1 << TOOTH_BITS) - 1);
}
