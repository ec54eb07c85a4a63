// Sets of columns, teeth or holes, with bit n for number n.

export const rightOf = (column: number): number => -2 << column;
export const leftOf = (column: number): number => (1 << column) - 1;
export const lowest = (set: number): number => 31 - Math.clz32(set & -set);
export const highest = (set: number): number => 31 - Math.clz32(set);

export function countBits(set: number): number {
  let count = 0;
  for (; set !== 0; set &= set - 1) count++;
  return count;
}
