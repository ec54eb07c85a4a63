// An ID is `kind.version.body`. The body is one whole number, which the puzzle makes of its state, and then a checksum
// of all before it. Stored IDs must stay readable, so nothing about a version may change.
import { ParseError } from '../parse-error';
import { quote } from './message';
import type { Words } from './words';

// The alphabets have no vowels, so that no ID spells a word. Each modulus is the largest prime that fits the checksum:
// with a prime, one changed character or two swapped neighbours always show.
const VERSIONS = {
  1: { alphabet: '0123456789bcdfghjkmnpqrst', checksumLength: 6, modulus: 244_140_613 },
  2: {
    alphabet: '0123456789bcdfghjklmnpqrstvwxyzBCDFGHJKLMNPQRSTVWXYZ',
    checksumLength: 4,
    modulus: 7_311_593,
  },
};
type Version = keyof typeof VERSIONS;

const ID = /^([a-z]+(?:-[a-z]+)+)\.(\d+)\.(.*)$/;

/** One part of an ID's number, and how many values that part could have. */
export type Digit = readonly [value: number | bigint, base: number | bigint];

/** Takes the lowest digit that is left of an ID's number. */
export type TakeDigit = (base: number | bigint) => bigint;

export function looksLikeId(text: string): boolean {
  return ID.test(text);
}

/** Writes an ID from digits, lowest first. Beyond `length` characters, zeros at the high end take no room. */
export function packId(kind: string, version: Version, digits: readonly Digit[], length = 1): string {
  const { alphabet } = VERSIONS[version];
  const radix = BigInt(alphabet.length);
  let number = digits.reduceRight((sum, [value, base]) => sum * BigInt(base) + BigInt(value), 0n);
  let body = '';
  for (; number > 0n || body.length < length; number /= radix)
    body = alphabet[Number(number % radix)]! + body;
  return withChecksum(`${kind}.${version}.${body}`, version);
}

/** How a puzzle reads its IDs. */
export interface IdFormat<State> {
  readonly kind: string;
  readonly fromDigits: (version: Version, take: TakeDigit) => State;
}

/** The state whose ID the words consist of, or `undefined` when they do not start with an ID. */
export function readId<State>(words: Words, { kind, fromDigits }: IdFormat<State>): State | undefined {
  const word = words.peek()!;
  const [, foundKind, foundVersion = '1', body = ''] = ID.exec(word.text) ?? [];
  if (foundKind === undefined && !word.text.startsWith(`${kind}.`)) return undefined;
  if (foundKind !== undefined && foundKind !== kind) {
    throw new ParseError('wrong-kind', `found an ID of ${quote(foundKind)}, expected one of ${kind}.`, word);
  }
  if (!(foundVersion in VERSIONS)) {
    throw new ParseError('bad-id', `found an ID of version ${quote(foundVersion)}, expected 1 or 2.`, word);
  }
  const version = Number(foundVersion) as Version;
  const { alphabet, checksumLength } = VERSIONS[version];
  const digits = [...body.slice(0, -checksumLength)].map((symbol) => alphabet.indexOf(symbol));
  if (
    !foundKind ||
    digits.includes(-1) ||
    withChecksum(word.text.slice(0, -checksumLength), version) !== word.text
  ) {
    throw new ParseError(
      'bad-id',
      'found an ID that is cut or damaged, expected it as it was written.',
      word,
    );
  }
  words.take('an ID');
  words.expectEnd();
  let number = digits.reduce((sum, digit) => sum * BigInt(alphabet.length) + BigInt(digit), 0n);
  return fromDigits(version, (base) => {
    const digit = number % BigInt(base);
    number /= BigInt(base);
    return digit;
  });
}

function withChecksum(text: string, version: Version): string {
  const { alphabet, checksumLength, modulus } = VERSIONS[version];
  let sum = 0;
  for (let i = 0; i < text.length; i++) sum = (sum * 131 + text.charCodeAt(i)) % modulus;
  for (let i = 0; i < checksumLength; i++, sum = Math.floor(sum / alphabet.length)) {
    text += alphabet.charAt(sum % alphabet.length);
  }
  return text;
}
