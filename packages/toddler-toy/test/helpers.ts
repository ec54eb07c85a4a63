import * as toy from '../src';

/** A toy from its columns, each written from the bottom up. Ledges and teeth take turns. */
export function stateOfStacks(stacks, goal) {
  const height = goal[0].length;
  const rows = Array.from({ length: height + 2 }, (_, depth) =>
    stacks.map((pegs, column) => {
      const floor = column % 2 ? height + 1 : 0;
      return depth > floor ? '#' : (pegs[floor - depth] ?? '.');
    }),
  );
  const edge = '#'.repeat(stacks.length + 2);
  return toy.createState({
    kind: toy.kind,
    board: [edge, ...rows.map((row) => `#${row.join('')}#`), edge],
    goal,
  });
}

export const stacksOf = (teeth) => ['', ...teeth.flatMap((tooth) => [[...tooth].reverse().join(''), ''])];

/** Every way to take one peg from rest to rest, with its moves. It knows nothing of headings or pruning. */
function* trips(stacks, height) {
  const room = (column) => (column % 2 ? height + 2 : 1) - stacks[column].length;
  for (let from = 0; from < stacks.length; from++) {
    for (const step of stacks[from] ? [-1, 1] : []) {
      for (let to = from + step; to >= 0 && to < stacks.length && room(to) > 0; to += step) {
        const next = [...stacks];
        next[to] += stacks[from].at(-1);
        next[from] = stacks[from].slice(0, -1);
        yield [next, room(from) + Math.abs(to - from) + room(to) - 1];
      }
    }
  }
}

/** Plain Dijkstra from a goal. Every trip can be undone, so it gives each resting position's fewest moves. */
export function distancesTo(goal) {
  const distances = new Map();
  const buckets = [[stacksOf(goal).join()]];
  for (let moves = 0; moves < buckets.length; moves++) {
    for (const key of buckets[moves] ?? []) {
      if (distances.has(key)) continue;
      distances.set(key, moves);
      for (const [next, cost] of trips(key.split(','), goal[0].length)) {
        if (!distances.has(next.join())) (buckets[moves + cost] ??= []).push(next.join());
      }
    }
    buckets[moves] = [];
  }
  return distances;
}

/** A resting position anywhere on the board: each peg in turn goes to a column with room, chosen by its number. */
export function scattered({ width, height }, choices) {
  const stacks = Array(2 * width + 1).fill('');
  const pegs = Array.from({ length: width * height }, (_, peg) => peg % width);
  for (const choice of choices.slice(0, pegs.length)) {
    const open = [...stacks.keys()].filter((column) => stacks[column].length < (column % 2 ? height + 2 : 1));
    stacks[open[choice % open.length]] += pegs.splice((choice >> 8) % pegs.length, 1)[0];
  }
  return stacks;
}

export const sortedGoal = ({ width, height }) =>
  Array.from({ length: width }, (_, colour) => String(colour).repeat(height));

export const ALL_SIZES = [2, 3, 4, 5, 6, 7, 8].flatMap((width) =>
  [2, 3, 4, 5].map((height) => ({ width, height })),
);
