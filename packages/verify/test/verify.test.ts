import * as maze from '@puzzles/tile-maze';
import * as toy from '@puzzles/toddler-toy';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { ParseError, replay, verify, verifyTileMaze, verifyToddlerToy } from '../src';
import samples from './fixtures/samples.json';
import ties from './fixtures/ties.json';

const still = '000 123 213 312\n000 123 213 312';
const [tie] = ties;

test.each(samples)("accepts the contest's answer for $start to $goal", ({ start, goal, answer }) => {
  expect(verifyToddlerToy(`${start}\n${goal}`, answer)).toEqual({ accepted: true, moves: answer.length / 3 });
});

test('names the first illegal move and its rule', () => {
  expect(verifyToddlerToy(still, 'C3UC2UC4UZ9U')).toEqual({
    accepted: false,
    moves: 2,
    move: 3,
    code: 'peg-held',
    message: 'Move 3 (C4U): the peg at C1 is in the air and must move next.',
  });
});

test.each([
  ['C4U\nC3', {}, { code: 'malformed-answer', moves: 0, line: 2, column: 1 }],
  [undefined, {}, { code: 'malformed-answer' }],
  ['C3UC2D'.repeat(200_000), {}, { code: 'malformed-answer' }],
  [Array(400_000).fill('C3U'), {}, { code: 'malformed-answer' }],
  [['C3UC2D'], {}, { code: 'malformed-answer' }],
  [['C3', 'U'], {}, { code: 'malformed-answer' }],
  [['C3U', null], {}, { code: 'malformed-answer' }],
  [['c3u', 'C2D'], {}, { accepted: true, moves: 2 }],
  ['C3UC2D'.repeat(500), {}, { accepted: true, moves: 1000 }],
  ['C3UC2D'.repeat(501), { maxMoves: undefined }, { code: 'too-many-moves', moves: 1000, move: 1001 }],
  [`C4U${'C3UC2D'.repeat(501)}`, {}, { code: 'occupied', move: 1 }],
  ['C3U', { require: 'shortest' }, { code: 'not-solved', moves: 1 }],
  ['C3UC2D', { require: 'shortest' }, { code: 'not-shortest', moves: 2, fewest: 0 }],
])('toy answer %#', (answer, options, expected) => {
  expect(verifyToddlerToy(still, answer, options)).toMatchObject(expected);
});

test.each(ties)('of two shortest answers only one is canonical (%#)', ({ input, answer, other }) => {
  const fewest = parseInt(answer);
  expect(verifyTileMaze(input, answer)).toEqual({ accepted: true, moves: fewest, fewest });
  expect(verifyTileMaze(input, other)).toMatchObject({ code: 'not-canonical', fewest });
  expect(verifyTileMaze(input, other, { require: 'shortest' }).accepted).toBe(true);
});

test('a wrong count comes after a malformed move and before an illegal one', () => {
  expect(verifyTileMaze(tie.input, '3 P ^ P').code).toBe('malformed-answer');
  expect(verifyTileMaze(tie.input, '3 P ^').code).toBe('wrong-count');
});

test('a search that stops leaves the answer unjudged, and "solved" runs none', () => {
  expect(verifyTileMaze(tie.input, tie.answer, { maxStates: 3 })).toMatchObject({
    accepted: false,
    code: 'stopped',
  });
  const solve = vi.fn();
  expect(verify({ ...maze, solve }, tie.input, tie.answer).accepted).toBe(true);
  expect(solve).not.toHaveBeenCalled();
});

test('a bad puzzle or option throws', () => {
  expect(() => verify('tile-maze', tie.input, '')).toThrow('expected a package');
  expect(() => verifyTileMaze('hello', 'nonsense')).toThrow(ParseError);
  expect(() => verifyTileMaze(toy.parse(still), '')).toThrow(ParseError);
  expect(() => verifyToddlerToy(still, '', { require: 'canonical' })).toThrow(RangeError);
  expect(() => verifyTileMaze(tie.input, '', { require: 'best' })).toThrow(RangeError);
  expect(() => verifyTileMaze(tie.input, '', { maxMoves: -1 })).toThrow(RangeError);
});

test('a bad answer never throws', () => {
  fc.assert(
    fc.property(fc.anything(), (answer) => !verifyTileMaze(tie.input, answer).accepted),
    { numRuns: 500 },
  );
});

test('replay gives the start and each state up to the fault', () => {
  const { states, error } = replay(toy, still, 'C3UC2UC4U');
  expect(states.map(({ board }) => board[1])).toEqual(['#.........#', '#.........#', '#.0.......#']);
  expect(error.move).toBe(3);
  expect(replay(toy, still, '')).toEqual({ states: [toy.parse(still)] });
});

test('works for a puzzle that it has never heard of', () => {
  const countdown = {
    kind: 'countdown',
    parse: Number,
    format: String,
    parseMoves: (text) => [...text],
    formatMoves: (moves) => moves.join(''),
    play: (state, move) => ({ ok: true, state: state - move }),
    isSolved: (state) => state === 0,
    solve: () => ({ status: 'solved', moves: ['3'], explored: 1 }),
  };
  expect(verify(countdown, 3, ['1', '2'], { require: 'shortest' })).toMatchObject({
    code: 'not-shortest',
    fewest: 1,
  });
});
