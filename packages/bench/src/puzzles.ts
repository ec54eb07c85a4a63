import { readFileSync } from 'node:fs';
import * as maze from '@puzzles/tile-maze';
import * as toy from '@puzzles/toddler-toy';
import mazeFixtures from '../../tile-maze/test/fixtures/answers.json';
import toyFixtures from '../../toddler-toy/test/fixtures/minimums.json';
import climbed from './hardest-toys.json';

export const LONGEST_MAZE = 'examples/maze-longest.txt';

function toysIn(group: string): toy.State[] {
  const pairs = toyFixtures.filter((pair) => pair.group === group);
  return pairs.map(({ start, goal }) => toy.parse(JSON.stringify({ start, goal })));
}

export const randomToys = (): toy.State[] => toysIn('random');

/** The hardest for this solver come first. The rest are hard for a plain A*. */
export const hardToys = (): toy.State[] => [...climbed.map(toy.parse), ...toysIn('hard')];

/** Solvable, unsolvable, custom and very long ones. */
export const mixedMazes = (): maze.State[] => mazeFixtures.map(({ input }) => maze.parse(input));

export const longestMaze = (): maze.State => maze.parse(readFileSync(LONGEST_MAZE, 'utf8'));
