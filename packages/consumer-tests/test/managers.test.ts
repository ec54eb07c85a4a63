// The tarballs, installed by each package manager in a project that has things of its own.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { PUBLISHED, tarballName } from '../../../scripts/packages.mjs';
import { confine, installManager, MANAGERS } from './managers';
import { attempt, emptyProject, MAZE, MAZE_ANSWER, run, temporaryFolder, write } from './outside';
import { useCountingRegistry } from './registry';

const OWN = {
  name: 'my-game',
  private: true,
  scripts: { solve: 'puzzles solve tile-maze > answer.txt', load: 'node load.mjs' },
  dependencies: { mine: 'file:mine' },
  overrides: { 'left-pad': '1.3.0' },
  resolutions: { 'left-pad': '1.3.0' },
  pnpm: { overrides: { 'left-pad': '1.3.0' } },
  notes: ['keep', 'me'],
};
const LIBRARIES = PUBLISHED.filter((name) => name !== 'cli');

const install = inject('install');
const single = temporaryFolder();
const registry = useCountingRegistry({ forward: true });
const read = (...path) => readFileSync(join(...path), 'utf8');

describe.each(Object.entries(MANAGERS))('%s', (name, { command }) => {
  const folder = temporaryFolder();
  const project = join(folder, 'project');
  let env;

  beforeAll(() => {
    env = {
      ...installManager(name, join(folder, 'manager')),
      ...confine(project, registry.url, join(folder, 'cache')),
    };
    write(project, {
      'package.json': OWN,
      'mine/package.json': { name: 'mine', version: '1.0.0' },
      'load.mjs': LIBRARIES.map((library) => `import '@puzzles/${library}';`).join('\n'),
    });
  });

  test('installs them and asks no registry for the scope, also the second time', async () => {
    for (let i = 0; i < 2; i++) run(project, 'sh', [], { env, input: install[command] });
    run(project, command, ['install'], { env });
    expect(await registry.requests()).toEqual([]);

    run(project, command, ['run', 'load'], { env });
    run(project, command, ['run', 'solve'], { env, input: MAZE });
    expect(read(project, 'answer.txt')).toBe(MAZE_ANSWER);
  });

  test('keeps all that package.json had', () => {
    const added = PUBLISHED.map((name) => [`@puzzles/${name}`, expect.stringMatching(/^file:.*\.tgz$/)]);
    expect(JSON.parse(read(project, 'package.json'))).toEqual({
      ...OWN,
      dependencies: { ...OWN.dependencies, ...Object.fromEntries(added) },
    });
  });

  test('would have been counted, had it asked', async () => {
    expect(attempt(project, command, ['add', '@puzzles/absent@1.0.0'], { env }).status).not.toBe(0);
    expect(await registry.requests()).toContainEqual(expect.stringContaining('absent'));
  });
});

test('a package comes with those that it needs, and no others', () => {
  const project = emptyProject(single);
  run(project, 'sh', [], { input: install.mazeAlone });
  expect(readdirSync(join(project, 'node_modules/@puzzles'))).toEqual(['grid', 'tile-maze']);
  expect(run(project, 'node', ['-p', `require('@puzzles/tile-maze').kind`])).toBe('tile-maze\n');
});

test("a tarball for yarn is named by its content, so that yarn's cache cannot hold an older one", () => {
  const file = run('.', 'sh', ['-c', `set -- ${install.yarn} printf %s "\${3#*file:}"`]);
  const hash = createHash('sha256').update(readFileSync(file)).digest('hex');
  expect(file).toContain(tarballName('grid').replace('.tgz', `-${hash.slice(0, 8)}.tgz`));
});

test.each([['bun'], ['pnpm', 'maze'], ['--into', 'x']])(
  '`tarballs %s` is refused, and prints no command',
  (...args) => {
    expect(attempt('.', 'npm', ['run', '-s', 'tarballs', '--', ...args])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('Usage:'),
    });
  },
);
