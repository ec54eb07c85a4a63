import { runNow } from '@puzzles/grid/internal';
import { expect, test } from 'vitest';
import * as maze from '../src';
import { DEEP, DEEP_SETS, MAZES_BY_MOVES } from '../src/generator/census';
import { sweep } from '../src/generator/sweep';

test('every count from 1 to 189 can be asked for', () => {
  for (let moves = 1; moves <= 189; moves++) {
    const { state, solution } = maze.generate({ seed: 'every', moves });
    expect(solution).toHaveLength(moves);
    expect(maze.solve(maze.createState(state)).moves).toEqual(solution);
  }
});

test('the deep sets have the lengths in the table, and hold every long maze of the census', () => {
  const found = MAZES_BY_MOVES.map(() => 0);
  for (const [set, longest] of Object.entries(DEEP_SETS)) {
    let distance = 0;
    runNow(sweep(Number(set), Infinity, (size) => (found[distance++] += size)));
    expect(distance).toBe(longest);
  }
  expect(found.slice(DEEP - 1)).toEqual(MAZES_BY_MOVES.slice(DEEP - 1));
});

test('a rare count gives all its mazes and no more', () => {
  const levels = [...maze.generateMany({ seed: 1, moves: [187, 189], count: 40 })];
  expect(new Set(levels.map(({ state }) => maze.toId(state))).size).toBe(40);
  expect(() => maze.generateMany({ seed: 1, moves: [187, 189], count: 41 })).toThrow('only 40 puzzles');
});

test.each([[0], [190], [[200, 300]]])('refuses %j moves and says what exists', (moves) => {
  expect(() => maze.generate({ seed: 1, moves })).toThrow('Standard mazes take 1 to 189 moves.');
});
