import { Readable, Writable } from 'node:stream';
import { main } from '../src/main';

/** Runs the command in this process. `input` is text, bytes or a list of chunks. */
export async function run(args, input = '', { isTTY = false, env = {}, stdout = undefined } = {}) {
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
    stdin: Readable.from(chunks),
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
