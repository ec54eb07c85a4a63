// What the tests that all puzzles share, in packages/verify/test, need of this one.
import { readFileSync } from 'node:fs';
import { parse } from '../src';

/** A start that takes a long search. */
export const long = parse(readFileSync('examples/maze-longest.txt', 'utf8'));
