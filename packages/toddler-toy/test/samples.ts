// What the tests that all puzzles share, in packages/verify/test, need of this one.
import { parse } from '../src';

/** A start that takes a long search. */
export const long = parse('321 101 033 202\n123 320 002 131');
