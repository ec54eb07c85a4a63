import * as maze from '@puzzles/tile-maze';
import * as mazeSvg from '@puzzles/tile-maze/svg';
import * as toy from '@puzzles/toddler-toy';
import * as toySvg from '@puzzles/toddler-toy/svg';
import { readFileSync } from 'node:fs';

/** Each puzzle with a start that takes a long search. What must hold for all puzzles is tested in this folder. */
export const PUZZLES = [
  { kind: toy.kind, puzzle: toy, svg: toySvg, long: toy.parse('321 101 033 202\n123 320 002 131') },
  {
    kind: maze.kind,
    puzzle: maze,
    svg: mazeSvg,
    long: maze.parse(readFileSync('examples/maze-longest.txt', 'utf8')),
  },
];
