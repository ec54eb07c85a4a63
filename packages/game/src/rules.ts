import type { Puzzle, PuzzlePackage } from '@puzzles/grid';

/** Any puzzle. A game uses the further members of a whole package where it finds them. */
export type Rules<State, Move extends string> = Puzzle<State, Move> &
  Partial<Pick<PuzzlePackage<State, Move>, 'createState' | 'toId' | 'hintAsync' | 'groupMoves'>>;
