// Found by an exhaustive search of all 369,600 starts for the sorted goal. `npm run census` solves them all again.

/** How many starts take each count of moves to the sorted goal. */
// prettier-ignore
export const STARTS_BY_MOVES: Readonly<Record<number, number>> = {
  0: 1, 14: 3, 18: 2, 22: 11, 26: 8, 28: 1, 30: 25, 32: 3, 34: 28, 36: 12, 38: 49, 40: 30, 42: 78, 44: 80,
  46: 88, 48: 109, 50: 194, 52: 294, 54: 207, 56: 310, 58: 402, 60: 711, 62: 699, 64: 885, 66: 897, 68: 1220,
  70: 1698, 72: 2143, 74: 2652, 76: 2415, 78: 2991, 80: 3881, 82: 5141, 84: 6460, 86: 6144, 88: 6745,
  90: 7345, 92: 8846, 94: 12313, 96: 13387, 98: 14708, 100: 12682, 102: 12377, 104: 14913, 106: 18716,
  108: 23081, 110: 23704, 112: 20104, 114: 15147, 116: 13308, 118: 15437, 120: 19725, 122: 22490, 124: 22056,
  126: 15881, 128: 10541, 130: 4845, 132: 1248, 134: 112, 136: 17,
};

// prettier-ignore
const GAPS: Readonly<Record<number, readonly number[]>> = {
  134: [
    157875, 1469, 1, 2, 18395, 55733, 18, 1186, 265, 1, 2, 15, 1, 2, 15900, 1, 5, 1, 973, 1, 5, 1, 129, 1,
    1, 13412, 1469, 1, 2, 4158, 1, 5, 1, 973, 1, 5, 1, 129, 1, 1, 2743, 1, 2, 407, 1, 1, 8, 1, 1, 205, 1, 1,
    831, 1, 1, 8, 1, 1, 139, 1, 43185, 28058, 1, 1, 2743, 1, 1, 1, 407, 1, 1, 8, 1, 1, 205, 1, 1, 831, 1, 1,
    8, 1, 1, 140, 9994, 3514, 1, 1, 1, 407, 1, 1, 8, 1, 1, 205, 1, 1, 831, 1, 1, 8, 1, 1, 1748, 1, 1, 1,
    200, 10, 410, 10,
  ],
  136: [
    274888, 1608, 137, 1, 1, 75461, 1, 136, 1, 1, 14981, 1, 1, 135, 1, 1, 2244,
  ],
};

/**
 * The starts of the two longest counts, which are too rare to come upon by chance, by their numbers in dictionary
 * order. The table has the gap from each to the next, which halves its compressed size.
 */
export function longestStarts(moves: number): number[] | undefined {
  let number = 0;
  return GAPS[moves]?.map((gap) => (number += gap));
}
