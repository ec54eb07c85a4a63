// Runs once before the tests. Packing builds the checkout, which must not happen while another test reads it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function setup({ provide }) {
  // The printed commands must survive a path like this one.
  const folder = mkdtempSync(join(tmpdir(), "Jo's $tarballs "));
  const print = (...args) =>
    execFileSync('npm', ['run', '-s', 'tarballs', '--', ...args, '--to', folder], { encoding: 'utf8' });

  provide('install', {
    npm: print(),
    pnpm: print('pnpm'),
    yarn: print('yarn'),
    mazeAlone: print('tile-maze'),
  });
  return () => rmSync(folder, { recursive: true });
}
