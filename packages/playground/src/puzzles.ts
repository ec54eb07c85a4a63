import type { PuzzlePackage } from '@puzzles/grid';
import * as maze from '@puzzles/tile-maze';
import * as toy from '@puzzles/toddler-toy';
import mazeCampaign from './campaigns/tile-maze.json';
import toyCampaign from './campaigns/toddler-toy.json';

interface CampaignLevel {
  readonly chapter: string;
  readonly title: string;
  readonly lesson: string;
  readonly id: string;
  readonly par: number;
}

/** A puzzle, and what the playground adds to it. */
export interface Entry {
  readonly name: string;
  readonly shortName: string;
  readonly puzzle: PuzzlePackage;
  /** Something in its text that the puzzles before it in the list lack. */
  readonly sign: RegExp;
  readonly sampleAnswer: string;
  readonly campaign: readonly CampaignLevel[];
  /** The par of the easiest daily puzzle, the step to the next par that exists, and the puzzle's own options. */
  readonly daily: { readonly leastPar: number; readonly parStep: number; readonly options?: object };
}

export const ENTRIES: readonly Entry[] = [
  {
    name: 'Tile Maze',
    shortName: 'Maze',
    puzzle: maze,
    sign: /#[=+]|[=+]#|#~|~#|~~~/,
    sampleAnswer: 'T >, P v, P <',
    campaign: mazeCampaign,
    daily: { leastPar: 14, parStep: 1 },
  },
  {
    name: 'Toddler Toy',
    shortName: 'Toy',
    puzzle: toy,
    sign: /\d\d|#\d#/,
    sampleAnswer: 'G3U G2U G1L',
    campaign: toyCampaign,
    // The sorted goal has too few short levels to give each day its own.
    daily: { leastPar: 40, parStep: 2, options: { goal: 'random' } },
  },
];

/** The puzzle that a text is meant to be, even if it is damaged. */
export function entryFor(text: string): Entry | undefined {
  return (
    ENTRIES.find(({ puzzle }) => text.toLowerCase().includes(puzzle.kind)) ??
    ENTRIES.find(({ sign }) => sign.test(text))
  );
}
