/** The least and the most moves, both included. */
export type MoveRange = readonly [min: number, max: number];

/** Options of `generate`. */
export interface GenerateOptions {
  /** The same seed and options give the same level in every release. `7` and `'7'` are one seed. */
  readonly seed: number | string;
  /** The fewest moves that the level takes: an exact count or a range. `difficulties.medium` by default. */
  readonly moves?: number | MoveRange | undefined;
}

/** A generated puzzle with a shortest answer. */
export interface Level<State, Move> {
  readonly state: State;
  readonly solution: Move[];
}

/** Named ranges to pass as `moves`, from a first lesson to the longest puzzles that exist. */
export type Difficulties = Readonly<Record<'lesson' | 'easy' | 'medium' | 'hard' | 'expert', MoveRange>>;
