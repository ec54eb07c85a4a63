import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { after, perft } from '../../grid/test/helpers';
import * as maze from '../src';
import { EXAMPLE } from './mazes';

const example = maze.parse(EXAMPLE);
const playing = (moves) => after(maze, example, maze.parseMoves(moves));

/** A maze with two given tiles at the top left and the player on the first. */
function pair(first, second) {
  const rows = [0, 1, 2].map((i) => `${first.split(' ')[i]}${second.split(' ')[i]}~~~`);
  const closed = ['#########', '#.##.##.#', '#########'];
  return maze.parse(['0 0', ...rows, ...closed, ...closed].join('\n'));
}

test('perft', () => {
  const longest = maze.parse(readFileSync('examples/maze-longest.txt', 'utf8'));
  expect(perft(maze, example, 9)).toEqual([3, 10, 23, 75, 177, 581, 1389, 4578, 11017]);
  expect(perft(maze, longest, 10)).toEqual([1, 3, 6, 18, 38, 114, 242, 729, 1557, 4722]);
});

test('a slide moves the tile in the direction of the arrow', () => {
  expect(maze.play(example, 'T >')).toMatchObject({
    ok: true,
    from: { row: 1, column: 0 },
    to: { row: 1, column: 1 },
  });
});

test('the escape is the last move and ends at 0 -1', () => {
  const out = playing('T> Pv P> T< T^ P< P< P^ P<');
  expect([maze.isSolved(example), maze.isSolved(out), maze.legalMoves(out)]).toEqual([false, true, []]);
  expect(maze.format(out)).toMatch(/^0 -1\n/);
  expect(maze.play(out, 'P >')).toMatchObject({ code: 'already-escaped' });
});

test.each([
  ['', 'Pv', 'bad-move'],
  ['', 'P <', 'wall'],
  ['', 'P ^', 'off-board'],
  ['', 'P v', 'water'],
  ['', 'T v', 'player-on-tile'],
  ['T >', 'T >', 'no-tile'],
  ['T > P v', 'T v', 'player-upstairs'],
])('after "%s", %s is refused as %s', (before, move, code) => {
  expect(maze.play(playing(before), move)).toMatchObject({
    ok: false,
    code,
    message: expect.stringMatching(/\.$/),
  });
});

test.each([
  ['floor 0 to floor 0', '### #.. ###', '### ..# ###', 'P >', undefined],
  ['stairs up to floor 1', '### #.+ ###', '### ==# ###', 'P >', undefined],
  ['stairs to facing stairs', '### #.+ ###', '### +.# ###', 'P >', undefined],
  ['stairs down from a floor 1 tile', '### #=+ ###', '### ..# ###', 'P >', undefined],
  ['stairs to the exit', '### +.# ###', '### #.# ###', 'P <', undefined],
  ['floor 0 to floor 1', '### #.. ###', '### ==# ###', 'P >', 'floor-mismatch'],
  ['stairs to floor 0', '### #.+ ###', '### ..# ###', 'P >', 'floor-mismatch'],
  ['a facing wall', '### #.. ###', '### #.# ###', 'P >', 'wall'],
  ['floor 0 to the exit', '### ..# ###', '### #.# ###', 'P <', 'floor-mismatch'],
  ['stairs down at the exit', '### +=# ###', '### #.# ###', 'P <', 'floor-mismatch'],
])('walking: %s', (_, first, second, move, code) => {
  expect(maze.play(pair(first, second), move).code).toBe(code);
});
