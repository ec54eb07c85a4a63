// Small tools of the search. A set of columns, teeth or holes has bit n for number n.

/** 1 or 0. */
export const has = (set: number, member: number): number => (set >> member) & 1;
export const rightOf = (column: number): number => -2 << column;
export const leftOf = (column: number): number => (1 << column) - 1;
export const lowest = (set: number): number => 31 - Math.clz32(set & -set);
export const highest = (set: number): number => 31 - Math.clz32(set);

export const countBits = (set: number): number => {
  let count = 0;
  for (; set !== 0; set &= set - 1) count++;
  return count;
};

/** Adds a word to a hash. */
export const mixed = (hash: number, word: number): number => {
  const product = Math.imul(hash ^ word, 0x2c1b3c6d);
  return product ^ (product >>> 15);
};
