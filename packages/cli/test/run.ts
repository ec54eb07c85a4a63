import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { main } from '../src/main';

/** Runs the command in this process. `input` is text, bytes or a list of chunks. */
export async function run(
  args,
  input = '',
  { isTTY = false, env = {}, stdout = undefined, isTyped = false } = {},
) {
  const written = { stdout: '', stderr: '' };
  const capture = (name) => {
    const stream = new Writable({
      write(chunk, _, done) {
        written[name] += chunk;
        done();
      },
    });
    return Object.assign(stream, { isTTY });
  };
  const chunks = typeof input === 'string' || Buffer.isBuffer(input) ? [Buffer.from(input)] : input;
  const host = {
    stdin: Object.assign(Readable.from(chunks), { isTTY: isTyped }),
    stdout: stdout ?? capture('stdout'),
    stderr: capture('stderr'),
    env,
  };
  return { status: await main(Array.isArray(args) ? args : args.split(' '), host), ...written };
}

export function jsonLines(text) {
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function toJsonLines(records) {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

/** A file that lasts as long as the test. */
export function temporaryFile(text = '') {
  const folder = mkdtempSync(join(tmpdir(), 'puzzles-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'file'), text);
  return join(folder, 'file');
}
