import type { AsyncOptions, Difficulties, GenerateOptions, Level } from '@puzzles/grid';
import { firstLevel, levelSequence, runInSlices, runNow } from '@puzzles/grid/internal';
import { mazeSource } from './generator/source';
import type { Move } from './moves';
import type { State } from './state';

/** Named ranges to pass as `moves`. They never change, so seeds stored with them last. */
export const difficulties: Difficulties = {
  lesson: [3, 8],
  easy: [9, 24],
  medium: [25, 49],
  hard: [50, 99],
  expert: [100, 189],
};

/** A level with the standard tiles and a shortest answer. An impossible request throws `RangeError`. */
export function generate(options: GenerateOptions<State, Move>): Level<State, Move> {
  return runNow(firstLevel(mazeSource(difficulties.medium), options));
}

/** `generate` in slices that leave the event loop free. */
export async function generateAsync(
  options: GenerateOptions<State, Move> & AsyncOptions,
): Promise<Level<State, Move>> {
  return runInSlices(firstLevel(mazeSource(difficulties.medium), options), options);
}

/** `count` distinct levels, made one at a time. The first is `generate`'s, and a larger count extends the sequence. */
export function generateMany(
  options: GenerateOptions<State, Move> & { readonly count: number },
): IterableIterator<Level<State, Move>> {
  return levelSequence(mazeSource(difficulties.medium), options, options?.count);
}
