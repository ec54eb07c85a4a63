import { expect, test } from 'vitest';
import { after, thrownBy } from '../../grid/test/helpers';
import * as toy from '../src';

const clean = toy.parse('000 123 213 312\n210 003 213 312');
const picture = toy.format(clean, { picture: true });
const held = toy.format(after(toy, clean, ['C3U']));

test('writes the contest format', () => {
  expect(toy.format(clean)).toBe('{"000", "123", "213", "312"}\n{"210", "003", "213", "312"}');
});

test.each([
  '000\t123\t213\t312\r210\t003\t213\t312\r',
  '"000";"123";"213";"312"\r\n;;;\r\n"210";"003";"213";"312"',
  "Level 7\n('000', '123', '213', '312') -> ('210', '003', '213', '312')",
  'Start = 000-123-213-312; Goal = 210-003-213-312',
  '{"goal":["210","003","213","312"],"start":["000","123","213","312"]}',
  'start:\n000\n123\n213\n312\ngoal:\n210\n003\n213\n312',
  'Goal position:\n210 003 213 312\nStart_state:\n000 123 213 312',
  'Level 7: reach the goal\nid,start_state,goal_state\n000 123 213 312,210 003 213 312',
  '```goal\n210 003 213 312\n```\n```start\n000 123 213 312\n```',
  'start,goal\n000 123 213 312,210 003 213 312',
  '~~~\n000\u00a0123\u00a0213\u00a0312\u200b\n210 003 213 312\n~~~',
  `Puzzle 2\n\`\`\`text\n${picture}\n\`\`\``,
])('reads %j', (text) => {
  expect(toy.parse(text)).toEqual(clean);
});

test.each([
  ['not-text', 7],
  ['too-long', 'é'.repeat(32_769)],
  ['too-long', '€'.repeat(21_846)],
  ['too-long', '🧩'.repeat(16_385)],
  ['unexpected-text', '🧩'.repeat(16_384), 1, 1],
  ['empty', ' \n'],
  ['unexpected-text', 'hello', 1, 1],
  ['unexpected-end', '000 123 213 312', 1, 16],
  ['leftover-text', '000 123 213 312\n210 003 213 312\nthanks', 3, 1],
  ['bad-tooth', '000 123 213 312\n210 3 213 312', 2, 5],
  ['tooth-count', '000 123 213\n312 210 003 213 312', 1, 1],
  ['tooth-count', '000,210\n123,003\n213,213\n312,312', 1, 1],
  ['tooth-count', '000 123 213 -> 312 210 003 213 312', 1, 1],
  ['leftover-text', '000 123 213 312\n210 003 213 312 ->', 2, 17],
  ['peg-count', '000 123 213 312\n210 003 213 313', 2, 1],
  ['bad-label', 'goal: 000 123 213 312\n210 003 213 312', 2, 1],
  ['bad-label', 'start: 000 123 213 312\nstart: 210 003 213 312', 2, 1],
  ['bad-symbol', picture.replace('#1#', '#x#'), 5, 7],
  ['bad-row', picture.replace('#.........#', '#........#'), 3, 3],
  ['bad-board', picture.replace('#.........#', '#....#....#'), 3, 8],
  ['floating-peg', held.replace('##0#.#', '##0#1#').replace('##.#1#', '##.#.#'), 4, 7],
  ['bad-goal', `000 123 213 312\n${held.split('goal')[0]}`, 2, 3],
  ['bad-id', toy.toId(clean).slice(0, -1), 1, 1],
  ['wrong-kind', 'tile-maze.1.abc', 1, 1],
])('refuses with %s (case %#)', (code, text, line = undefined, column = undefined) => {
  expect(thrownBy(() => toy.parse(text))).toMatchObject({ name: 'ParseError', code, line, column });
});

test.each([
  ['bad-state', null],
  ['wrong-kind', { ...clean, kind: 'tile-maze' }],
  ['bad-state', { ...clean, board: clean.board.slice(1) }],
  ['bad-tooth', { ...clean, goal: ['000', '111', '222', '334'] }],
  ['peg-count', { ...clean, goal: ['000', '111', '222', '332'] }],
])('createState and solve refuse with %s (case %#)', (code, value) => {
  expect(thrownBy(() => toy.createState(value)).code).toBe(code);
  expect(thrownBy(() => toy.solve(value)).code).toBe(code);
});

test.each([
  'Goal,Start',
  'Goal,Start,Notes',
  'goal_teeth,start_teeth',
  'goal_state,start_state',
  'Level 2\nid,goal,start',
  'Target\tInitial',
  'Goal on the left, start on the right',
  'Goal state:',
  'Target:',
])('never drops %j as a title, which would swap start and goal', (header) => {
  expect(thrownBy(() => toy.parse(`${header}\n210 003 213 312\n000 123 213 312`)).code).toBe('bad-label');
});

test('reads answers as people paste them, and points at what is no move', () => {
  expect(toy.parseMoves('```\n"g3u, G2U\r\ng1l"\n```')).toEqual(['G3U', 'G2U', 'G1L']);
  expect(thrownBy(() => toy.parseMoves('G3U\nG2UG1'))).toMatchObject({
    code: 'bad-move',
    line: 2,
    column: 4,
  });
});
