import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainSearch } from '../../grid/test/helpers';
import * as maze from '../src';
import answersBySize from './fixtures/answers-by-size.json';
import answers from './fixtures/answers.json';
import { customMazes, EXAMPLE } from './mazes';

test("gives the contest's answer, and its first move as the hint", () => {
  const state = maze.parse(EXAMPLE);
  expect(maze.formatMoves(maze.solve(state).moves)).toBe('9\nT >\nP v\nP >\nT <\nT ^\nP <\nP <\nP ^\nP <');
  expect(maze.hint(state)).toMatchObject({ status: 'solved', moves: ['T >'], remaining: 9 });
});

test.each([...answers, ...answersBySize])('known answer %# ($group)', ({ input, answer }) => {
  const result = maze.solve(maze.parse(input));
  expect(result.moves ? maze.formatMoves(result.moves) : result.status).toBe(answer?.trim() ?? 'unsolvable');
});

test('agrees with a plain search on custom tiles', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(customMazes(3), (start) => {
      let expected = { status: 'unsolvable' };
      for (const { state, moves } of plainSearch(maze, start)) {
        if (!maze.isSolved(state)) continue;
        expected = { status: 'solved', moves };
        break;
      }
      outcomes.add(expected.status);
      expect(maze.solve(start)).toMatchObject(expected);
    }),
    { numRuns: 150 },
  );
  expect(outcomes.size).toBe(2);
});

test('has room for a maze in which eight different tiles reach every position', () => {
  const rows = ['#.##.##.#', '.........', '#.##+####'];
  const state = maze.parse(
    ['0 0', ...rows, '#+##+##+#', '.........', '#.##+####', '######~~~', '......~~~', '#.##+#~~~'].join('\n'),
  );
  const result = maze.solve(state);
  expect(result.status).toBe('unsolvable');
  expect(result.explored).toBe(20_160 * 9 * 8);
});
