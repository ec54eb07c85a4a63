import type { Difficulties, GenerateOptions, Level, Puzzle } from '@puzzles/grid';

/** What the commands need of a puzzle package. They pass its states around and never look inside. */
export interface PuzzlePackage extends Puzzle<object, string> {
  readonly kind: Kind;
  readonly rules: string;
  readonly difficulties: Difficulties;
  toId(state: object): string;
  generateMany(options: GenerateOptions & { count: number }): Iterable<Level<object, string>>;
}

interface Registration {
  load(): Promise<PuzzlePackage>;
  loadSvg(): Promise<{ toSvg(state: object): string }>;
  /** Turns the text of `--goal` into the option of that name, for a puzzle that has one. */
  readGoal?(text: string): Promise<unknown>;
}

export type Kind = 'toddler-toy' | 'tile-maze';

/** Loaded on demand, so that a command pays only for the puzzle that it uses. */
export const KINDS: Readonly<Record<Kind, Registration>> = {
  'toddler-toy': {
    load: () => import('@puzzles/toddler-toy'),
    loadSvg: () => import('@puzzles/toddler-toy/svg'),
    readGoal: async (text) => (await import('./toy-goal')).readToyGoal(text),
  },
  'tile-maze': {
    load: () => import('@puzzles/tile-maze'),
    loadSvg: () => import('@puzzles/tile-maze/svg'),
  },
};

export const KIND_NAMES = Object.keys(KINDS) as Kind[];
