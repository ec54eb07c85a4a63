// Numbers the distinct orders of some symbols from 0, as a dictionary would list them: 0011, 0101, 0110, 1001, ...
// Of the orders of n symbols, each single symbol leads one nth, which is all that ranking and its reverse need.

/** In how many distinct orders the symbols can stand. */
export function orderCount(symbols: string): bigint {
  let count = 1n;
  [...symbols].sort().forEach((symbol, i, sorted) => {
    count = (count * BigInt(i + 1)) / BigInt(i + 1 - sorted.indexOf(symbol));
  });
  return count;
}

export function rankOf(order: string): bigint {
  const left = [...order].sort();
  let [rank, count] = [0n, orderCount(order)];
  for (const symbol of order) {
    const [before, withSymbol] = takeOut(left, symbol, count);
    [rank, count] = [rank + before, withSymbol];
  }
  return rank;
}

export function orderAt(rank: bigint, symbols: string): string[] {
  const left = [...symbols].sort();
  let count = orderCount(symbols);
  return [...symbols].map(() => {
    const symbol = left[Number((rank * BigInt(left.length)) / count)]!;
    const [before, withSymbol] = takeOut(left, symbol, count);
    [rank, count] = [rank - before, withSymbol];
    return symbol;
  });
}

/** Takes a symbol out of sorted ones. Of their `count` orders, gives how many start lower and how many with it. */
function takeOut(left: string[], symbol: string, count: bigint): [bigint, bigint] {
  const [first, end, length] = [left.indexOf(symbol), left.lastIndexOf(symbol) + 1, BigInt(left.length)];
  left.splice(first, 1);
  return [(count * BigInt(first)) / length, (count * BigInt(end - first)) / length];
}
