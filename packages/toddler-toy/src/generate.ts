import type { AsyncOptions, Difficulties, GenerateOptions as CommonOptions, Level } from '@puzzles/grid';
import { firstLevel, levelSequence, runInSlices, runNow } from '@puzzles/grid/internal';
import type { Arrangement } from './board';
import { toySource } from './generator/source';
import type { Move } from './moves';
import type { State } from './state';

/** Options of `generate`. */
export interface GenerateOptions extends CommonOptions<State, Move> {
  /** The goal: an arrangement, or `'random'` for one drawn with each level. Sorted by default. */
  readonly goal?: Arrangement | 'random' | undefined;
}

/** Named ranges to pass as `moves`. They never change, so seeds stored with them last. */
export const difficulties: Difficulties = {
  lesson: [14, 38],
  easy: [40, 64],
  medium: [66, 94],
  hard: [96, 118],
  expert: [120, 136],
};

/** A level with the standard pegs and a shortest answer. An impossible request throws `RangeError`. */
export function generate(options: GenerateOptions): Level<State, Move> {
  return runNow(firstLevel(toySource(difficulties.medium, options?.goal), options));
}

/** `generate` in slices that leave the event loop free. */
export async function generateAsync(options: GenerateOptions & AsyncOptions): Promise<Level<State, Move>> {
  return runInSlices(firstLevel(toySource(difficulties.medium, options?.goal), options), options);
}

/** `count` distinct levels, made one at a time. The first is `generate`'s, and a larger count extends the sequence. */
export function generateMany(
  options: GenerateOptions & { readonly count: number },
): IterableIterator<Level<State, Move>> {
  return levelSequence(toySource(difficulties.medium, options?.goal), options, options?.count);
}
