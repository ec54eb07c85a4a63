import { expect, test } from 'vitest';
import { after } from '../../grid/test/helpers';
import * as maze from '../src';
import { EXAMPLE } from './mazes';

const start = maze.parse(EXAMPLE);
const answer = maze.parseMoves('T> Pv P> T< T^ P< P< P^ P<');

test('the actions are the walks, nearest first, and then the slides', () => {
  const state = maze.parse('size 2x2\n0 1\n###### ===+.# ####.# ~~~#.# ~~~#.# ~~~###');
  const from = { row: 0, column: 1 };
  expect(maze.actions(state)).toEqual([
    { moves: ['P v'], from, to: { row: 1, column: 1 } },
    { moves: ['P <'], from, to: { row: 0, column: 0 } },
    { moves: ['P <', 'P <'], from, to: { row: 0, column: -1 } },
    { moves: ['T v'], from: { row: 0, column: 0 }, to: { row: 1, column: 0 } },
    { moves: ['T <'], from: { row: 1, column: 1 }, to: { row: 1, column: 0 } },
  ]);
});

test('nothing is left to do after the escape', () => {
  expect(maze.actions(after(maze, start, answer))).toEqual([]);
});

test('an answer is split into walks and single slides, even of one tile', () => {
  expect(maze.groupMoves(start, answer).map((group) => group.length)).toEqual([1, 2, 1, 1, 4]);
  expect(maze.groupMoves(start, ['T >', 'T <'])).toEqual([['T >'], ['T <']]);
  expect(() => maze.groupMoves(start, ['P ^'])).toThrow(RangeError);
});
