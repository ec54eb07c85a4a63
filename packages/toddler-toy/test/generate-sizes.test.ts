import { expect, test } from 'vitest';
import { after } from '../../grid/test/helpers';
import * as toy from '../src';
import seeds from './fixtures/seeds-by-size.json';
import { ALL_SIZES, distancesTo, sortedGoal } from './helpers';

const sized = (text) =>
  Object.fromEntries(text.split('x').map((n, i) => [i ? 'height' : 'width', Number(n)]));

// These rows never change: people store seeds.
test.each(seeds)('the seed of $size with $options gives the stored level', ({ size, options, id }) => {
  expect(toy.toId(toy.generate({ ...options, size: sized(size) }).state)).toBe(id);
});

test.each(ALL_SIZES)('a $width by $height shuffle is unsolved, and its solution is honest', (size) => {
  const { state, solution, atLeast } = toy.generate({ seed: 'any', size });
  expect(toy.sizeOf(state)).toEqual(size);
  expect(toy.isSolved(state)).toBe(false);
  expect(toy.isSolved(after(toy, state, solution))).toBe(true);
  if (atLeast === undefined) expect(toy.solve(state).moves).toHaveLength(solution.length);
  else expect(atLeast).toBeLessThanOrEqual(solution.length);
});

test.each(['2x2', '2x3', '2x4', '3x2'])('a %s toy offers every start, up to its longest', (text) => {
  const size = sized(text);
  const isArrangement = (key) => key.split(',').every((pegs, i) => pegs.length === (i % 2) * size.height);
  const counts = [...distancesTo(sortedGoal(size))].flatMap(([key, moves]) =>
    isArrangement(key) ? [moves] : [],
  );
  const all = (count) => [...toy.generateMany({ seed: 1, size, moves: [0, Infinity], count })];
  const lengths = all(counts.length).map(({ solution }) => solution.length);
  expect(lengths.sort((a, b) => a - b)).toEqual(counts);
  expect(() => all(counts.length + 1)).toThrow(`only ${counts.length} puzzles`);
  expect(() => toy.generate({ seed: 1, size, moves: counts.at(-1) + 2 })).toThrow(
    `from 14 to ${counts.at(-1)}`,
  );
});

test.each([
  ['3x4', 60, undefined],
  ['5x3', 80, 'random'],
  ['8x5', 14, undefined],
  ['8x5', 70, 'random'],
  ['3x2', 30, ['01', '12', '20']],
])('%s with %i moves and the goal %j is exact and distinct', (text, moves, goal) => {
  const levels = [...toy.generateMany({ seed: 2, size: sized(text), moves, goal, count: 3 })];
  expect(levels.map(({ state }) => toy.solve(state).moves.length)).toEqual([moves, moves, moves]);
  expect(new Set(levels.map(({ state }) => toy.toId(state))).size).toBe(3);
});

test('shuffles of a tiny toy run out', () => {
  const many = (count) => [...toy.generateMany({ seed: 1, size: sized('2x2'), count })];
  expect(many(5)).toHaveLength(5);
  expect(() => many(6)).toThrow('Found only 5 puzzles, not 6.');
});

test('the standard size by name gives the standard levels', () => {
  expect(toy.generate({ seed: 4, size: sized('4x3') })).toEqual(toy.generate({ seed: 4 }));
});

test.each([
  [{ size: sized('9x2') }, 'Sizes run from 2x2 to 8x5'],
  [{ size: '5x3' }, 'size must be whole numbers'],
  [{ size: sized('8x5'), moves: 400 }, 'from 14 to 130'],
  [{ size: sized('3x2'), goal: ['000', '111', '222', '333'] }, 'goal'],
  [{ goals: 'random' }, 'Did you mean "goal"?'],
])('refuses %j', (options, message) => {
  expect(() => toy.generate({ seed: 1, ...options })).toThrow(RangeError);
  expect(() => toy.generate({ seed: 1, ...options })).toThrow(message);
});
