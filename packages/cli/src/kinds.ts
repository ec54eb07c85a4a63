import type { PicturePackage, PuzzlePackage, Size } from '@puzzles/grid';

interface Registration {
  load(): Promise<PuzzlePackage>;
  loadSvg(): Promise<PicturePackage>;
  /** Turns the text of `--goal` into the option of that name, for a puzzle that has one. */
  readGoal?(text: string, size: Size | undefined): Promise<unknown>;
  /** Whether its generator takes `unsolvable`. */
  readonly makesUnsolvable?: boolean;
}

// The one list of puzzles. Each is loaded on demand, so that a command pays only for the puzzle that it uses.
const REGISTERED = {
  'toddler-toy': {
    load: () => import('@puzzles/toddler-toy'),
    loadSvg: () => import('@puzzles/toddler-toy/svg'),
    readGoal: async (text, size) => (await import('./toy-goal')).readToyGoal(text, size),
  },
  'tile-maze': {
    load: () => import('@puzzles/tile-maze'),
    loadSvg: () => import('@puzzles/tile-maze/svg'),
    makesUnsolvable: true,
  },
} satisfies Record<string, Registration>;

export type Kind = keyof typeof REGISTERED;

export const KINDS: Readonly<Record<Kind, Registration>> = REGISTERED;
export const KIND_NAMES = Object.keys(KINDS) as Kind[];
