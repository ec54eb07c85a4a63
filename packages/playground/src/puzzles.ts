import type { AsyncOptions, Difficulties, GenerateOptions, Level, Puzzle } from '@puzzles/grid';
import * as maze from '@puzzles/tile-maze';
import * as toy from '@puzzles/toddler-toy';

interface PuzzlePackage extends Puzzle<object, string> {
  readonly kind: 'tile-maze' | 'toddler-toy';
  readonly difficulties: Difficulties;
  toId(state: object): string;
  generateAsync(options: GenerateOptions & AsyncOptions): Promise<Level<object, string>>;
}

export interface Entry {
  readonly name: string;
  readonly puzzle: PuzzlePackage;
  readonly sampleAnswer: string;
}

export const ENTRIES: readonly Entry[] = [
  { name: 'Tile Maze', puzzle: maze, sampleAnswer: 'T >, P v, P <' },
  { name: 'Toddler Toy', puzzle: toy, sampleAnswer: 'G3U G2U G1L' },
];

/** Reads the text as whichever puzzle it is. If it is none, the error is that of the expected one. */
export function readAny(text: string, expected: Entry): { entry: Entry; state: object } {
  const named = ENTRIES.find(({ puzzle }) => text.trim().startsWith(`${puzzle.kind}.`));
  const errors: unknown[] = [];
  for (const entry of named ? [named] : [expected, ...ENTRIES]) {
    try {
      return { entry, state: entry.puzzle.parse(text) };
    } catch (error) {
      errors.push(error);
    }
  }
  throw errors[0];
}
