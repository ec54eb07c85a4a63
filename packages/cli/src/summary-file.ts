import { accessSync, constants, existsSync, fstatSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from './exit';
import { nameOf, reasonFor, STDIN } from './input';

/** Refuses before a long run what would fail after it, or would overwrite its records. */
export function checkSummaryFile(file: string, records: string): void {
  if (file === STDIN) throw new InputError('Standard output has the verdicts. Name a file for --summary.');
  const target = writing(file, () => {
    accessSync(existsSync(file) ? file : dirname(file), constants.W_OK);
    return statSync(file, { throwIfNoEntry: false });
  });
  if (target?.isDirectory()) throw new InputError(`Cannot write ${nameOf(file)}: it is a folder.`);
  if (!target?.isFile()) return;
  const source = records === STDIN ? fstatSync(0) : statSync(records, { throwIfNoEntry: false });
  if (source?.ino === target.ino && source.dev === target.dev) {
    throw new InputError(`${nameOf(file)} holds the records. Name another file for --summary.`);
  }
}

export function writeSummaryFile(file: string, summary: object): void {
  writing(file, () => writeFileSync(file, `${JSON.stringify(summary, null, 2)}\n`));
}

function writing<Result>(file: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new InputError(
      `Cannot write ${nameOf(file)}: ${isMissing ? 'there is no such folder' : reasonFor(error)}.`,
    );
  }
}
