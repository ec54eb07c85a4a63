// An ID is `kind.version.body`, such as tile-maze.1.0p0p...
// The body holds the state as base-5 digits, two to a character, and ends with a checksum of all before it.
import { ParseError } from '../parse-error';
import { quote } from './message';
import type { Words } from './words';

const VERSION = '1';
const BASE = 5;
// No vowels, so that no ID spells a word.
const ALPHABET = '0123456789bcdfghjkmnpqrst';
const CHECKSUM_LENGTH = 6;
// The largest prime below 25 ** 6. With a prime, one changed character or two swapped neighbours always show.
const CHECKSUM_MODULUS = 244_140_613;
const ID = /^([a-z]+(?:-[a-z]+)+)\.(\d+)\.(.*)$/;

export function looksLikeId(text: string): boolean {
  return ID.test(text);
}

/** Writes an ID from digits below 5. */
export function packId(kind: string, digits: readonly number[]): string {
  let id = `${kind}.${VERSION}.`;
  for (let i = 0; i < digits.length; i += 2) id += ALPHABET.charAt(digits[i]! * BASE + (digits[i + 1] ?? 0));
  return id + checksum(id);
}

/** The digits of the ID that the words consist of, or `undefined` when they do not start with an ID. */
export function unpackId(words: Words, kind: string, digitCount: number): number[] | undefined {
  const word = words.peek()!;
  const [, foundKind, version, body = ''] = ID.exec(word.text) ?? [];
  if (foundKind === undefined && !word.text.startsWith(`${kind}.`)) return undefined;
  if (foundKind !== undefined && foundKind !== kind) {
    throw new ParseError('wrong-kind', `found an ID of ${quote(foundKind)}, expected one of ${kind}.`, word);
  }
  if (version !== undefined && version !== VERSION) {
    throw new ParseError('bad-id', `found an ID of version ${quote(version)}, expected ${VERSION}.`, word);
  }
  const digits = [...body]
    .map((symbol) => Math.max(0, ALPHABET.indexOf(symbol)))
    .flatMap((pair) => [Math.floor(pair / BASE), pair % BASE])
    .slice(0, digitCount);
  if (digits.length < digitCount || packId(kind, digits) !== word.text) {
    throw new ParseError(
      'bad-id',
      'found an ID that is cut or damaged, expected it as it was written.',
      word,
    );
  }
  words.take('an ID');
  words.expectEnd();
  return digits;
}

function checksum(text: string): string {
  let sum = 0;
  for (let i = 0; i < text.length; i++) sum = (sum * 131 + text.charCodeAt(i)) % CHECKSUM_MODULUS;
  let written = '';
  for (let i = 0; i < CHECKSUM_LENGTH; i++, sum = Math.floor(sum / ALPHABET.length)) {
    written += ALPHABET.charAt(sum % ALPHABET.length);
  }
  return written;
}
