import fc from 'fast-check';
import { expect, test } from 'vitest';
import { after, plainSearch, successors, wander } from '../../grid/test/helpers';
import * as toy from '../src';
import minimums from './fixtures/minimums.json';

const stateOf = ({ start, goal }) => toy.parse(JSON.stringify({ start, goal }));
const fewest = (state) => toy.solve(state).moves.length;

test.each(minimums)('$start to $goal takes $fewest', (pair) => {
  const moves = toy.parseMoves(new toy.ToddlerToy().solve(pair.start, pair.goal));
  expect(moves).toHaveLength(pair.fewest);
  expect(toy.isSolved(after(toy, stateOf(pair), moves))).toBe(true);
});

// Every move can be undone, so a search from the goal gives the distance to it.
test.each(['000 111 222 333', '012 301 230 123'])('agrees with a plain search around the goal %s', (goal) => {
  let visited = 0;
  for (const { state, moves } of plainSearch(toy, toy.parse(`${goal}\n${goal}`))) {
    if (moves.length > 20) break;
    if (visited++ % 7 !== 0) continue;
    const result = toy.solve(state);
    expect(result.moves.length).toBe(moves.length);
    expect(toy.isSolved(after(toy, state, result.moves))).toBe(true);
  }
  expect(visited).toBeGreaterThan(10_000);
});

// With 0 at the goal, only the true distances satisfy this. It reaches crowded corridors far from the goal.
test('each position takes one move more than its best neighbour', () => {
  const near = minimums.filter((pair) => pair.fewest > 0 && pair.fewest < 80);
  const choices = fc.array(fc.nat(), { minLength: 150, maxLength: 300 });
  fc.assert(
    fc.property(fc.constantFrom(...near), choices, (pair, walk) => {
      const state = wander(toy, stateOf(pair), walk);
      fc.pre(!toy.isSolved(state));
      expect(fewest(state)).toBe(1 + Math.min(...successors(toy, state).map(fewest)));
    }),
    { numRuns: 60 },
  );
});

test("a hint is one peg's way to rest", () => {
  const state = toy.parse('300 011 122 233\n000 111 222 333');
  const { moves, remaining } = toy.hint(state);
  expect(remaining).toBe(30);
  const rested = after(toy, state, moves);
  expect(toy.legalMoves(rested).length).toBeGreaterThan(3);
  expect(fewest(rested)).toBe(30 - moves.length);
  expect(toy.hint(after(toy, state, moves.slice(0, 1))).remaining).toBe(29);
});

test("the contest's class refuses a malformed arrangement", () => {
  expect(() => new toy.ToddlerToy().solve(['000'], ['000', '111', '222', '333'])).toThrow(toy.ParseError);
});
