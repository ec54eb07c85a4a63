import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, inject } from 'vitest';

export const tool = (name) => resolve('packages/consumer-tests/node_modules/.bin', name);
const TSC = resolve('node_modules/.bin/tsc');
export const MAZE = readFileSync('examples/maze.txt', 'utf8');
export const MAZE_ANSWER = readFileSync('examples/maze-answer.txt', 'utf8');

// What npm and pnpm tell their scripts about this workspace must not reach a project outside it. Nor may
// a variable that names a registry for the scope, which would outrank the project's .npmrc.
const OWN_SETTINGS =
  /^(?:npm_(?:package|lifecycle|command)|npm_config_(?:(?:local_)?prefix|loglevel|engine_strict|user_agent|@)|NODE_PATH|INIT_CWD)/i;

export function attempt(cwd, command, args, { env = {}, input = '' } = {}) {
  const inherited = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !OWN_SETTINGS.test(name)),
  );
  return spawnSync(command, args, { cwd, input, encoding: 'utf8', env: { ...inherited, ...env } });
}

/** Gives what a command printed, or throws if it failed. */
export function run(cwd, command, args, options = {}) {
  const { status, stdout, stderr, error } = attempt(cwd, command, args, options);
  if (status !== 0) throw new Error(`${command} ${args.join(' ')}\n${error?.message ?? stdout + stderr}`);
  return stdout;
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'puzzles-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof text === 'string' ? text : JSON.stringify(text));
  }
}

// Should a package manager ever look for the scope, it finds no registry and opens no connection.
const NO_REGISTRY = 'file:///no-registry/';

export function emptyProject(folder, registry = NO_REGISTRY) {
  write(folder, {
    'package.json': { private: true, type: 'module' },
    '.npmrc': `@puzzles:registry=${registry}\naudit=false\nfund=false\n`,
  });
  return folder;
}

/** Installs the tarballs by the very command that `npm run tarballs` prints. */
export function installTarballs(folder) {
  run(emptyProject(folder), 'bash', ['-ec', inject('install').npm]);
}

/** A fresh repository with the working tree's files, so that uncommitted changes are tested too. */
export function snapshot(folder) {
  const files = run('.', 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const file of files.filter((file) => file && existsSync(file))) cpSync(file, join(folder, file));
  write(folder, { '.npmrc': `@puzzles:registry=${NO_REGISTRY}\n` });
  const setUp = 'git init -qb main && git config user.name test && git config user.email test@localhost';
  run(folder, 'bash', ['-ec', `${setUp} && git add -A && git commit -qm snapshot`]);
  return folder;
}

/** Lends a project React's types, which the elements' JSX types extend. */
export const WITH_REACT = { paths: { react: [resolve('node_modules/@types/react/index.d.ts')] } };

/** Type-checks files as a strict project that also checks its dependencies' types. */
export function typeCheck(folder, files, options) {
  const compilerOptions = {
    strict: true,
    skipLibCheck: false,
    target: 'es2022',
    types: [],
    noEmit: true,
    ...options,
  };
  write(folder, { 'tsconfig.json': { compilerOptions, files } });
  return run(folder, TSC, []);
}
