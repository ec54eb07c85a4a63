import { expect, test } from 'vitest';
import { after } from '../../grid/test/helpers';
import * as toy from '../src';

const start = toy.parse('size 2x2\n01 10\n00 11');
const waysFrom = (state) => toy.actions(state).map(({ moves }) => moves.join(''));

test('each free peg can go to every ledge and to the other tooth', () => {
  expect(waysFrom(start)).toEqual([
    ...['C3UC2UC1L', 'C3UC2UC1R', 'C3UC2UC1RD1RE1D', 'C3UC2UC1RD1RE1R'],
    ...['E3UE2UE1L', 'E3UE2UE1R', 'E3UE2UE1LD1LC1D', 'E3UE2UE1LD1LC1L'],
  ]);
});

test('only a peg in the air acts, and it may go back', () => {
  expect(waysFrom(after(toy, start, ['C3U']))).toEqual([
    'C2D',
    'C2UC1L',
    'C2UC1R',
    'C2UC1RD1RE1D',
    'C2UC1RD1RE1R',
  ]);
});

test('a peg in the corridor bars the way', () => {
  const ways = waysFrom(after(toy, start, ['C3U', 'C2U', 'C1R']));
  expect(ways.filter((way) => way.startsWith('E3'))).toEqual(['E3UE2UE1R']);
});

test('an answer is split where another peg moves', () => {
  const groups = toy.groupMoves(start, toy.parseMoves('C3UC2UC1RD1LC1L E3UE2D'));
  expect(groups.map(toy.formatMoves)).toEqual(['C3UC2UC1RD1LC1L', 'E3UE2D']);
  expect(toy.groupMoves(start, [])).toEqual([]);
  expect(() => toy.groupMoves(start, ['C3U', 'E3U'])).toThrow(/^Move 2 is illegal/);
});

test('columns named like directions are told from them on the widest board', () => {
  const teeth = [...'01234567'].map((peg) => peg.repeat(5)).join(' ');
  const wide = toy.parse(`size 8x5\n${teeth}\n${teeth}`);
  const { board } = after(toy, wide, toy.parseMoves('Q3UQ2UQ1RR1LQ1R m3um2um1ll1r m1l'));
  expect(board[1]).toBe('#..........5.....7#');
});
