import { createReadStream } from 'node:fs';
import { ParseError, type PuzzlePackage } from '@puzzles/grid';
import { MAX_ANSWER_BYTES, MAX_PUZZLE_BYTES, printable } from '@puzzles/grid/internal';
import { InputError } from './exit';
import { KIND_NAMES } from './kinds';
import type { Terminal } from './terminal';

export const STDIN = '-';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export function nameOf(source: string): string {
  return source === STDIN ? 'standard input' : printable(source);
}

export function checkOneStdin(sources: readonly string[]): void {
  if (sources.filter((source) => source === STDIN).length < 2) return;
  throw new InputError('Only one input can come from standard input. Name a file for the others.');
}

/** Reads the puzzle in a file, on standard input, or given as its ID. */
export async function readPuzzle(puzzle: PuzzlePackage, source: string, terminal: Terminal): Promise<object> {
  // A file that is named after an ID has an extension or a folder in front.
  const isId =
    KIND_NAMES.some((kind) => source.startsWith(`${kind}.`)) && /^[^.]+\.\d+\.\w{5,}$/.test(source);
  if (isId) return puzzle.parse(source);
  const text = await readText(source, 'puzzle', MAX_PUZZLE_BYTES, terminal);
  try {
    return puzzle.parse(text);
  } catch (error) {
    throw error instanceof ParseError ? new InputError(`${nameOf(source)}: ${error.message}`) : error;
  }
}

export function readAnswer(source: string, terminal: Terminal): Promise<string> {
  return readText(source, 'answer', MAX_ANSWER_BYTES, terminal);
}

/** Stops reading once the text is over the limit. The parser then refuses it. */
async function readText(source: string, subject: string, limit: number, terminal: Terminal): Promise<string> {
  let text = '';
  for await (const piece of readPieces(source, subject, terminal)) {
    text += piece;
    if (text.length > limit) break;
  }
  return text;
}

/** The text of a file or of standard input as it arrives: UTF-8, or UTF-16 with a byte order mark. */
export async function* readPieces(
  source: string,
  subject: string,
  terminal: Terminal,
): AsyncGenerator<string> {
  if (source === STDIN && terminal.host.stdin.isTTY) {
    terminal.say(
      `Paste the ${subject}, then press ${process.platform === 'win32' ? 'Ctrl-Z' : 'Ctrl-D'} on a new line.`,
    );
  }
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unread = Buffer.alloc(0);
  try {
    for await (const chunk of source === STDIN ? terminal.host.stdin : createReadStream(source)) {
      unread = Buffer.concat([unread, chunk as Buffer]);
      if (!decoder && unread.length < 2) continue;
      decoder ??= new TextDecoder(encodingOf(unread));
      yield decoder.decode(unread, { stream: true });
      unread = Buffer.alloc(0);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const advice =
      code === 'ENOENT' && /\s/.test(source) ? ` To give the ${subject} itself, use standard input.` : '';
    throw new InputError(`Cannot read ${nameOf(source)}: ${REASONS[code] ?? message}.${advice}`);
  }
  yield (decoder ?? new TextDecoder()).decode(unread);
}

function encodingOf([first, second]: Buffer): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first === 0 || second === 0) throw new Error('it is neither UTF-8 nor UTF-16 with a byte order mark');
  return 'utf-8';
}
