import { join } from 'node:path';
import { subset } from 'semver';
import { beforeAll, describe, expect, test } from 'vitest';
import { CORE, ENTRIES, manifestOf, PUZZLES } from '../../../scripts/packages.mjs';
import { executablePath, useBrowser } from '../../elements/test/browser';
import {
  attempt,
  installTarballs,
  MAZE,
  MAZE_ANSWER,
  run,
  temporaryFolder,
  tool,
  typeCheck,
  WITH_REACT,
  write,
} from './outside';

const project = temporaryFolder();
const node = (program) => run(project, 'node', ['--input-type=module', '-e', program]).trim();

const SUBPATHS = ENTRIES.map(({ path }) => `@puzzles/${path}`);
const WITH_REQUIRE = `import { createRequire } from 'node:module'; const require = createRequire(process.cwd() + '/');`;

beforeAll(() => installTarballs(project));

test.each(SUBPATHS)('import and require of %s give the same names', (subpath) => {
  const [imported, required] = JSON.parse(
    node(
      `${WITH_REQUIRE} console.log(JSON.stringify([await import('${subpath}'), require('${subpath}')].map((m) => Object.keys(m).sort())));`,
    ),
  );
  // The entry for React holds types alone.
  expect(imported.length > 0).toBe(!subpath.endsWith('/react'));
  expect(required).toEqual(imported);
});

test.each(ENTRIES)(
  '@puzzles/$path is required without require(esm), or its engines ask for that',
  ({ name, path }) => {
    const { status } = attempt(project, 'node', [
      '--no-experimental-require-module',
      '-e',
      `require('@puzzles/${path}')`,
    ]);
    expect(status === 0 || subset(manifestOf(name).engines.node, '^20.19 || >=22.12')).toBe(true);
  },
);

test('instanceof ParseError holds across packages and module formats', () => {
  const program = `${WITH_REQUIRE}
    const names = ${JSON.stringify(['grid', ...PUZZLES, 'verify'])}.map((name) => '@puzzles/' + name);
    const modules = [...(await Promise.all(names.map((name) => import(name)))), ...names.map((name) => require(name))];
    for (const { parse } of modules.filter((module) => module.parse)) {
      try { parse('?'); } catch (error) { console.log(modules.every(({ ParseError }) => error instanceof ParseError)); }
    }`;
  expect(node(program).split('\n')).toEqual(PUZZLES.flatMap(() => ['true', 'true']));
});

test.each([
  ['nodenext', 'nodenext', ['use.mts', 'use.cts']],
  ['bundler', 'esnext', ['use.mts']],
])('TypeScript under %s accepts right use and refuses wrong use', (moduleResolution, module, files) => {
  const source = `${SUBPATHS.map((subpath, i) => `export * as all${i} from '${subpath}';`).join('\n')}
    import type { Puzzle } from '@puzzles/grid';
    import * as maze from '@puzzles/tile-maze';
    import * as toy from '@puzzles/toddler-toy';
    import { verify } from '@puzzles/verify';
    export const puzzles: [Puzzle<maze.State, maze.Move>, Puzzle<toy.State, toy.Move>] = [maze, toy];
    void toy.solveAsync(toy.parse(''), { signal: AbortSignal.timeout(1) });
    verify(toy, toy.parse(''), ['G3U', 'K10D']);
    document.querySelector('tile-maze')?.addEventListener('puzzle-move', (event) => event.detail.move.length);
    // @ts-expect-error A toy's move is no maze's move.
    verify(maze, '', ['G3U']);
    // @ts-expect-error Only a solved result has moves.
    maze.solve(maze.parse('')).moves;`;
  write(project, Object.fromEntries(files.map((file) => [file, source])));
  expect(typeCheck(project, files, { module, moduleResolution, ...WITH_REACT })).toBe('');
});

test('the core packages need neither DOM nor Node types', () => {
  const core = ENTRIES.filter(({ name }) => CORE.includes(name)).map(({ path }) => `@puzzles/${path}`);
  write(project, {
    'core.mts': core.map((subpath, i) => `export * as all${i} from '${subpath}';`).join('\n'),
  });
  expect(typeCheck(project, ['core.mts'], { module: 'nodenext', lib: ['es2022'] })).toBe('');
});

test('the installed command solves, and ends quietly at a closed pipe', () => {
  const command = 'node_modules/.bin/puzzles';
  expect(run(project, command, ['solve', 'tile-maze'], { input: MAZE })).toBe(MAZE_ANSWER);
  const piped = `set -o pipefail; ${command} generate toddler-toy --seed 1 --count 50000 --json | head -1`;
  expect(attempt(project, 'bash', ['-c', piped])).toMatchObject({ status: 0, stderr: '' });
});

describe.skipIf(!executablePath)('a Vite production build', () => {
  const open = useBrowser(() => join(project, 'dist'));

  test('solves in Chromium, on the page and in a worker, and shows an element', async () => {
    write(project, {
      'index.html':
        '<!doctype html><script type="module" src="/page.js"></script><p id="page"></p><p id="worker"></p>',
      'solve.js': `import * as maze from '@puzzles/tile-maze';
        import * as toy from '@puzzles/toddler-toy';
        export const puzzle = ${JSON.stringify(MAZE)};
        export const solveBoth = async () =>
          [maze.solve(maze.parse(puzzle)), await toy.solveAsync(toy.parse('000 111 222 333 111 222 333 000'))]
            .map(({ moves }) => moves.length).join();`,
      'worker.js': `import { solveBoth } from './solve.js'; solveBoth().then((text) => postMessage(text));`,
      'page.js': `import '@puzzles/elements';
        import { puzzle, solveBoth } from './solve.js';
        solveBoth().then((text) => (document.getElementById('page').textContent = text));
        new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }).onmessage = ({ data }) =>
          (document.getElementById('worker').textContent = data);
        document.body.append(Object.assign(document.createElement('tile-maze'), { puzzle }));`,
    });
    run(project, tool('vite'), ['build'], { env: { NODE_ENV: 'production' } });
    const page = await open('/index.html');
    await expect
      .poll(() => page.locator('body > p').allInnerTexts(), { timeout: 60_000 })
      .toEqual(['9,116', '9,116']);
    await page.getByText('Par: 9').waitFor();
  });
});
