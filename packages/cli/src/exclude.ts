import type { Level, PuzzlePackage } from '@puzzles/grid';
import { unlike } from '@puzzles/verify';
import { InputError } from './exit';
import { checkOneStdin, nameOf, readPieces } from './input';
import { describeFault, readPack } from './pack';
import type { Terminal } from './terminal';

/** The `where` of `--exclude`. A puzzle that cannot be read is an error, because it might slip into the new set. */
export async function excluding(
  puzzle: PuzzlePackage,
  files: readonly string[],
  terminal: Terminal,
): Promise<(level: Level<object, string>) => boolean> {
  checkOneStdin(files);
  const earlier: object[] = [];
  for (const file of files) {
    const before = earlier.length;
    for await (const entry of readPack(puzzle, readPieces(file, 'puzzles', terminal))) {
      if ('state' in entry) earlier.push(entry.state);
      // A set may mix puzzles.
      else if (entry.code !== 'wrong-kind') throw new InputError(`${nameOf(file)}: ${describeFault(entry)}`);
    }
    if (earlier.length === before) terminal.say(`${nameOf(file)} holds no ${puzzle.kind} to leave out.`);
  }
  return unlike(puzzle, earlier);
}

/** The generator's refusal names its own options. */
export function inTermsOfFlags(error: unknown): unknown {
  if (!(error instanceof RangeError)) return error;
  return new InputError(
    error.message
      .replace('The "where" test refused', '--exclude left out')
      .replace('Loosen it, or raise maxTries', 'Widen --moves, or raise --max-tries'),
  );
}
