import { ArraySplitter } from './array';
import { splitLines, type Line } from './lines';

/** Room for an answer at its limit with every character escaped. */
export const MAX_RECORD_LENGTH = 8 * 2 ** 20;

// An array of records reaches its first key before any other bracket. A toy's teeth in brackets do not.
const ARRAY_START = /^\s*\[(?:[^[\]{]*\{\s*(?:\}|"\D)|\s*\]\s*$)/;
const UNDECIDED = /^\s*(?:\[(?:\s*\]\s*|[^[\]{]*(?:\{\s*"?)?))?$/;
const LONGEST_START = 4096;

/** The lines of a text as it arrives, or its items if it is a JSON array of records. */
export async function* splitRecords(pieces: AsyncGenerator<string>): AsyncGenerator<Line[], void> {
  try {
    let start = '';
    while (start.length < LONGEST_START && UNDECIDED.test(start)) {
      const piece = await pieces.next();
      if (piece.done) break;
      start += piece.value;
    }
    if (!ARRAY_START.test(start)) return yield* splitLines(resumed(start, pieces), MAX_RECORD_LENGTH);

    const array = new ArraySplitter(MAX_RECORD_LENGTH);
    for await (const piece of resumed(start, pieces)) {
      yield array.push(piece);
      if (array.rest !== undefined) break;
    }
    if (array.rest === undefined) yield array.end();
    else yield* splitLines(resumed(array.rest, pieces), MAX_RECORD_LENGTH, array.line);
  } finally {
    await pieces.return(undefined);
  }
}

/** Leaves `pieces` open when it is closed itself. */
async function* resumed(first: string, pieces: AsyncIterator<string>): AsyncGenerator<string> {
  yield first;
  for (let piece = await pieces.next(); !piece.done; piece = await pieces.next()) yield piece.value;
}
