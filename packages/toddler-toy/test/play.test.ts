import { expect, test } from 'vitest';
import { after, perft } from '../../grid/test/helpers';
import * as toy from '../src';

const start = toy.parse('000 123 213 312\n000 123 313 212');
const playing = (moves) => after(toy, start, toy.parseMoves(moves));

test('perft', () => {
  expect(perft(toy, start, 7)).toEqual([4, 8, 28, 86, 246, 898, 2530]);
});

test('a move gives the cells of the peg', () => {
  expect(toy.play(start, 'G3U')).toMatchObject({
    ok: true,
    from: { row: 3, column: 6 },
    to: { row: 2, column: 6 },
  });
});

test.each([
  ['', 'G3', 'bad-move', 'Found "G3", expected a move such as "G3U".'],
  ['', undefined, 'bad-move', 'Found undefined, expected a move such as "G3U".'],
  ['', 'Z3U', 'off-board', 'The board has no cell Z3.'],
  ['', 'C2U', 'no-peg', 'There is no peg at C2.'],
  ['', 'A0D', 'no-peg', 'There is no peg at A0.'],
  ['', 'C3L', 'wood', 'The peg at C3 cannot move left: wood is in the way.'],
  ['', 'C4U', 'occupied', 'The peg at C4 cannot move up: another peg is in the way.'],
  ['C3U', 'E3U', 'peg-held', 'The peg at C2 is in the air and must move next.'],
  ['E3UE2UE1LD1L', 'C3U', 'peg-held', 'The peg at C1 is in the air and must move next.'],
])('after "%s", %s is refused as %s', (before, move, code, message) => {
  expect(toy.play(playing(before), move)).toEqual({ ok: false, code, message });
});

test('a peg rests on a ledge, and on a pile as high as the corridor, which it blocks', () => {
  expect(toy.legalMoves(playing('C3UC2UC1L'))).toContain('E3U');
  const blocked = playing('C3UC2UC1RD1RE1D C4UC3UC2UC1RD1R G3UG2UG1L');
  expect(toy.play(blocked, 'F1L')).toMatchObject({ code: 'occupied' });
});

test('only the goal itself is solved, and play may go on from it', () => {
  const solved = playing('G3UG2UG1LI3UI2UI1LH1LG1DG2DF1RG1RH1RI1DI2D');
  expect([start, solved, after(toy, solved, ['C3U'])].map(toy.isSolved)).toEqual([false, true, false]);
});
