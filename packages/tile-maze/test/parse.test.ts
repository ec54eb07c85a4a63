import fc from 'fast-check';
import { expect, test } from 'vitest';
import { thrownBy } from '../../grid/test/helpers';
import * as maze from '../src';
import { customMazes, EXAMPLE } from './mazes';

const clean = maze.parse(EXAMPLE);

test('writes the contest format', () => {
  expect(maze.format(clean)).toBe(EXAMPLE);
});

test.each([
  EXAMPLE.replace('0 1', '(0, 1)'),
  EXAMPLE.replace('0 1', 'Level 7...\n[0,1]'),
  EXAMPLE.replaceAll('\n', '\r'),
  EXAMPLE.replace(/^.+$/gm, '"$&"'),
  EXAMPLE.replace(/[#.=+~]/g, '$&\t'),
  `~~~text\n${EXAMPLE}\n~~~`,
])('reads %j', (text) => {
  expect(maze.parse(text)).toEqual(clean);
});

test.each([
  ['bad-position', EXAMPLE.replace('0 1', '0 3'), 1, 1],
  ['bad-position', EXAMPLE.replace('0 1', '1 1'), 1, 1],
  ['bad-position', EXAMPLE.replace('0 1', '0.5 1'), 1, 1],
  ['bad-position', EXAMPLE.replace('0 1', '0 -1').replace('==#', '#=#'), 1, 1],
  ['bad-symbol', EXAMPLE.replace('+..', '+.x'), 6, 9],
  ['bad-row', EXAMPLE.replace('+..', '+...'), 6, 1],
  ['bad-tile', EXAMPLE.replace('####.', '.###.'), 2, 1],
  ['bad-tile', EXAMPLE.replace('+..', '+.='), 6, 9],
  ['water-count', EXAMPLE.replace('###\n#==~~~+..\n###~~~###', '~~~\n#==~~~~~~\n###~~~~~~'), 6, 8],
  ['unexpected-end', EXAMPLE.slice(0, -10), 9, 10],
  ['leftover-text', `${EXAMPLE}\n9`, 11, 1],
])('refuses with %s (case %#)', (code, text, line, column) => {
  expect(thrownBy(() => maze.parse(text))).toMatchObject({ name: 'ParseError', code, line, column });
});

test.each([
  ['bad-state', EXAMPLE],
  ['bad-state', { ...clean, player: { row: '0', column: 1 } }],
  ['bad-position', { ...clean, player: { row: 9, column: 1 } }],
  ['bad-tile', { ...clean, board: clean.board.map((row) => row.replace('+', '?')) }],
])('createState and solve refuse with %s (case %#)', (code, value) => {
  expect(thrownBy(() => maze.createState(value)).code).toBe(code);
  expect(thrownBy(() => maze.solve(value)).code).toBe(code);
});

test('custom tiles survive text, pictures and IDs', () => {
  fc.assert(
    fc.property(customMazes(8), (state) => {
      const texts = [maze.format(state), maze.format(state, { picture: true }), maze.toId(state)];
      expect(texts.map(maze.parse)).toEqual([state, state, state]);
    }),
  );
});

test('the count of an answer may be absent, but not wrong', () => {
  expect(maze.parseMoves('"t >, PV"')).toEqual(['T >', 'P v']);
  expect(maze.parseMoves('```Pv\nP<\n```')).toEqual(['P v', 'P <']);
  expect(maze.parseMoves('2\r\nT >\r\nP v')).toEqual(['T >', 'P v']);
  expect(thrownBy(() => maze.parseMoves('3\nT >\nP v')).code).toBe('wrong-count');
  expect(thrownBy(() => maze.parseMoves('T >\n1'))).toMatchObject({ code: 'bad-move', line: 2 });
});
