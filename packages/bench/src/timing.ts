export function timed<Result>(body: () => Result): { ms: number; result: Result } {
  const began = performance.now();
  const result = body();
  return { ms: performance.now() - began, result };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The value that this share of the values does not exceed. */
export function percentile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;
}

export function rounded(value: number): number {
  return value >= 100 ? Math.round(value) : Number(value.toPrecision(2));
}

export function peakMegabytes(): number {
  return rounded(process.resourceUsage().maxRSS / 1024);
}
