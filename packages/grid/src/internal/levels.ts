// Stored seeds depend on how this file chooses a count. Never change that.
import type { GenerateOptions, MoveRange } from '../level';
import { describe, plural } from './message';
import { Random } from './random';
import type { Work } from './work';

/** Work that gives levels on its way: it yields each level, and numbers of positions explored between them. */
export type Levels<Level> = Generator<number | Level, void, undefined>;

/** What a puzzle brings to generating levels. */
export interface LevelSource<Level> {
  /** For each count of moves that may exist, how many levels take it: `Infinity` where that is unknown. */
  readonly supply: readonly (readonly [moves: number, levels: number])[];
  /** A sentence that says which counts exist. */
  readonly available: string;
  /** The range to use when none is asked for. */
  readonly usualMoves: MoveRange;
  /** Distinct levels that take exactly `moves`. */
  levels(moves: number, random: Random): Levels<Level>;
}

// Within a range all counts are equally likely, except that a rare one would bring the same few levels too often.
const PLENTY = 1000;

export function* firstLevel<Level extends object>(
  source: LevelSource<Level>,
  options: GenerateOptions,
): Work<Level> {
  return (yield* nextLevel(chooseLevels(source, options, 1)))!;
}

/** `count` distinct levels that start with `firstLevel`. A request known to be impossible throws at once. */
export function levelSequence<Level extends object>(
  source: LevelSource<Level>,
  options: GenerateOptions,
  count: number,
): IterableIterator<Level> {
  if (!Number.isSafeInteger(count) || count < 0) {
    throw new RangeError(`count must be a whole number from 0 up, not ${describe(count)}.`);
  }
  const levels = chooseLevels(source, options, count);
  return (function* () {
    for (const item of levels) if (typeof item !== 'number') yield item;
  })();
}

/** Runs until the next level, if there is one. */
export function* nextLevel<Level extends object>(levels: Levels<Level>): Work<Level | undefined> {
  for (let step = levels.next(); !step.done; step = levels.next()) {
    if (typeof step.value !== 'number') return step.value;
    yield step.value;
  }
  return undefined;
}

/** Checks the request at once, and makes each level when it is asked for. */
function chooseLevels<Level extends object>(
  source: LevelSource<Level>,
  options: GenerateOptions | undefined,
  count: number,
): Levels<Level> {
  const random = new Random(checkedSeed(options?.seed));
  const [min, max] = checkedRange(options?.moves ?? source.usualMoves);
  const streams = source.supply
    .filter(([moves]) => moves >= min && moves <= max)
    .map(([moves, left]) => ({ left, levels: source.levels(moves, random.fork(moves)) }));

  const tooFew = (found: number): RangeError => {
    const moves = min === max ? plural(min, 'move') : `${min} to ${max} moves`;
    const howMany = found === 0 ? 'no puzzle' : `only ${plural(found, 'puzzle')}`;
    return new RangeError(
      `Found ${howMany} of ${moves}${found === 0 ? '' : `, not ${count}`}. ${source.available}`,
    );
  };
  const supply = streams.reduce((sum, { left }) => sum + left, 0);
  if (supply < Math.max(count, 1)) throw tooFew(supply);

  return (function* () {
    for (let made = 0; made < count;) {
      const stream =
        streams[
          weightedIndex(
            streams.map(({ left }) => Math.min(left, PLENTY)),
            random,
          )
        ];
      if (!stream) throw tooFew(made);
      const level = yield* nextLevel(stream.levels);
      stream.left = level ? stream.left - 1 : 0;
      if (!level) continue;
      made++;
      yield level;
    }
  })();
}

/** An index drawn in proportion to its weight, or -1 when all weights are 0. */
function weightedIndex(weights: number[], random: Random): number {
  let drawn = random.below(weights.reduce((sum, weight) => sum + weight, 0));
  return weights.findIndex((weight) => (drawn -= weight) < 0);
}

function checkedSeed(seed: unknown): string {
  if (typeof seed === 'string' || Number.isFinite(seed)) return String(seed);
  throw new RangeError(`seed must be a number or a string, not ${describe(seed)}.`);
}

function checkedRange(moves: unknown): MoveRange {
  const ends: unknown[] = Array.isArray(moves) ? moves : [moves, moves];
  const [min, max] = ends as [number, number];
  if (ends.length !== 2 || !Number.isInteger(min) || !(Number.isInteger(max) || max === Infinity)) {
    throw new RangeError(
      `moves must be a whole number or a range such as [20, 40] or difficulties.easy, not ${describe(moves)}.`,
    );
  }
  if (min > max) throw new RangeError(`The range of moves from ${min} to ${max} runs backwards.`);
  return [min, max];
}
