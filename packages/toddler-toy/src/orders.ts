// Numbers the distinct orders of some symbols from 0, as a dictionary would list them: 0011, 0101, 0110, 1001, ...
// Of the orders of n symbols, each single symbol leads one nth, which is all that ranking and its reverse need.

/** In how many distinct orders the symbols can stand. */
export function orderCount(symbols: Iterable<string>): bigint {
  return [...symbols]
    .sort()
    .reduce(
      (count, symbol, i, sorted) => (count * BigInt(i + 1)) / BigInt(i + 1 - sorted.indexOf(symbol)),
      1n,
    );
}

export function rankOf(order: string): bigint {
  const left = [...order].sort();
  return [...order].reduce((rank, symbol) => rank + takeOut(left, symbol), 0n);
}

export function orderAt(rank: bigint, symbols: string): string[] {
  const left = [...symbols].sort();
  return [...symbols].map(() => {
    const symbol = left[Number((rank * BigInt(left.length)) / orderCount(left))]!;
    rank -= takeOut(left, symbol);
    return symbol;
  });
}

/** Takes a symbol out of sorted ones, and tells how many of their orders start with a lower one. */
function takeOut(left: string[], symbol: string): bigint {
  const lower = (orderCount(left) * BigInt(left.indexOf(symbol))) / BigInt(left.length);
  left.splice(left.indexOf(symbol), 1);
  return lower;
}
