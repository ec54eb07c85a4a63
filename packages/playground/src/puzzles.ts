import type { AsyncOptions, Difficulties, GenerateOptions, Level, Puzzle, SolveResult } from '@puzzles/grid';
import * as maze from '@puzzles/tile-maze';
import * as toy from '@puzzles/toddler-toy';

interface PuzzlePackage extends Puzzle<object, string> {
  readonly kind: 'tile-maze' | 'toddler-toy';
  readonly difficulties: Difficulties;
  toId(state: object): string;
  solveAsync(state: object): Promise<SolveResult<string>>;
  generateAsync(options: GenerateOptions & AsyncOptions): Promise<Level<object, string>>;
}

export interface Entry {
  readonly name: string;
  readonly puzzle: PuzzlePackage;
  /** Something in its text that the puzzles before it in the list lack. */
  readonly sign: RegExp;
  readonly sampleAnswer: string;
}

export const ENTRIES: readonly Entry[] = [
  { name: 'Tile Maze', puzzle: maze, sign: /#[=+]|[=+]#|#~|~#/, sampleAnswer: 'T >, P v, P <' },
  { name: 'Toddler Toy', puzzle: toy, sign: /\d{3}|#\d#/, sampleAnswer: 'G3U G2U G1L' },
];

/** The puzzle that a text is meant to be, even if it is damaged. */
export function entryFor(text: string): Entry | undefined {
  return (
    ENTRIES.find(({ puzzle }) => text.includes(`${puzzle.kind}.`)) ??
    ENTRIES.find(({ sign }) => sign.test(text))
  );
}
