import { equal } from 'node:assert/strict';
import type { Level, Puzzle } from '@puzzles/grid';
import { plainFewest } from './plain';
import { peakMegabytes, percentile, rounded, sum, timed } from './timing';

export type Row = Record<string, string | number>;

/** Solves each puzzle once. The first solve builds the tables, and counts. */
export function solving<State>(puzzle: Puzzle<State, string>, states: State[]): Row {
  const runs = states.map((state) => timed(() => puzzle.solve(state)));
  const times = runs.map(({ ms }) => ms);
  return {
    puzzles: states.length,
    'median ms': rounded(percentile(times, 0.5)),
    '99th ms': rounded(percentile(times, 0.99)),
    'worst ms': rounded(percentile(times, 1)),
    'mean positions': Math.round(sum(runs.map(({ result }) => result.explored)) / runs.length),
    'peak MB': peakMegabytes(),
  };
}

export function againstPlain<State>(
  puzzle: Puzzle<State, string>,
  levels: Level<State, string>[],
  estimate?: (state: State) => number,
): Row {
  let [plain, ours] = [0, 0];
  for (const { state, solution } of levels) {
    const baseline = timed(() => plainFewest(puzzle, state, estimate));
    equal(baseline.result, solution.length);
    plain += baseline.ms;
    ours += timed(() => puzzle.solve(state)).ms;
  }
  return {
    puzzles: levels.length,
    'plain ms': rounded(plain),
    'solve ms': rounded(ours),
    times: rounded(plain / ours),
  };
}

/** Compares making a level with solving it, or with solving `yardstick`. */
export function generating<State>(
  puzzle: Puzzle<State, string>,
  generate: (seed: number) => Level<State, string>,
  yardstick?: State,
): Row {
  const runs = Array.from({ length: 60 }, (_, seed) => timed(() => generate(seed)));
  const solved = yardstick ? [yardstick, yardstick] : runs.map(({ result }) => result.state);
  const solveMs = sum(solved.map((state) => timed(() => puzzle.solve(state)).ms)) / solved.length;
  const times = runs.map(({ ms }) => ms);
  const mean = sum(times) / runs.length;
  const costs = `${rounded(mean / solveMs)} solves of ${yardstick ? 'the hardest' : 'itself'}`;
  return { 'mean ms': rounded(mean), 'worst ms': rounded(percentile(times, 1)), costs };
}

export async function longestPause(body: () => Promise<unknown>): Promise<Row> {
  let [last, longest] = [performance.now(), 0];
  const tick = (): void => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 1);
  await body();
  clearInterval(timer);
  tick();
  return { 'longest pause ms': rounded(longest) };
}
