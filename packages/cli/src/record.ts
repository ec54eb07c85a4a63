import { describe } from '@puzzles/grid/internal';
import { KIND_NAMES, type Kind } from './kinds';

/** Room for an answer at its limit with every character escaped. */
export const MAX_RECORD_LENGTH = 8 * 2 ** 20;

type Id = string | number | undefined;

export type GradingRecord =
  | { readonly id: Id; readonly kind: Kind; readonly puzzle: string | object; readonly answer: unknown }
  | { readonly id?: Id; readonly fault: string };

/** Reads one line of `puzzles grade`'s input. `undefined` stands for a line over the limit. */
export function readRecord(text: string | undefined): GradingRecord {
  if (text === undefined)
    return { fault: `The line is longer than the limit of ${MAX_RECORD_LENGTH} characters.` };
  let value: unknown;
  try {
    // Trimming also drops the byte order mark that a file brings along when it is appended to another.
    value = JSON.parse(text.trim());
  } catch {
    return { fault: `Found ${describe(text)}, expected a whole JSON object on one line.` };
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return { fault: `Found ${describe(value)}, expected an object with kind, puzzle and answer.` };
  }
  const { kind, puzzle, answer, ...rest } = value as Record<string, unknown>;
  const id = rest.id ?? undefined;
  if (!isIntactId(id))
    return {
      fault: `Found ${describe(id)} as id, expected UTF-8 text or a whole number of up to 15 digits.`,
    };
  if (!KIND_NAMES.includes(kind as Kind)) {
    return { id, fault: `Found ${describe(kind)} as kind, expected ${KIND_NAMES.join(' or ')}.` };
  }
  if (typeof puzzle !== 'string' && (typeof puzzle !== 'object' || puzzle === null)) {
    return { id, fault: `Found ${describe(puzzle)} as puzzle, expected its text, ID or state.` };
  }
  // An object that is no state may be a puzzle's JSON text, such as { start, goal }.
  const isState = typeof puzzle === 'object' && 'kind' in puzzle;
  return {
    id,
    kind: kind as Kind,
    puzzle: isState || typeof puzzle === 'string' ? puzzle : JSON.stringify(puzzle),
    answer,
  };
}

/** An id that was rounded or wrongly decoded would pin the verdict on another record. */
function isIntactId(id: unknown): id is Id {
  if (typeof id === 'string') return !id.includes('\ufffd');
  return id === undefined || Number.isSafeInteger(id);
}
