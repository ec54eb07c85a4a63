// The rehearsal of a release, against a registry of its own on the loopback interface.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { PUBLISHED } from '../../../scripts/packages.mjs';
import {
  attempt,
  emptyProject,
  MAZE,
  MAZE_ANSWER,
  run,
  snapshot,
  temporaryFolder,
  tool,
  write,
} from './outside';

const folder = temporaryFolder();
const clone = join(folder, 'clone');
let registry;
let verdaccio;

const statusOf = (path) =>
  fetch(registry + path).then(
    ({ status }) => status,
    () => 0,
  );

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

beforeAll(async () => {
  const address = `127.0.0.1:${await freePort()}`;
  registry = `http://${address}/`;
  const packages = { '@puzzles/*': { access: '$all', publish: '$all' } };
  write(folder, {
    'verdaccio.json': { storage: join(folder, 'storage'), uplinks: {}, packages, log: { level: 'error' } },
  });
  verdaccio = spawn(tool('verdaccio'), ['--config', join(folder, 'verdaccio.json'), '--listen', address], {
    stdio: 'ignore',
  });

  // The README's first command, in a clone that has nothing installed.
  expect(run(snapshot(clone), 'npm', ['start', '-s', '--', 'solve', 'tile-maze'], { input: MAZE })).toBe(
    MAZE_ANSWER,
  );
  write(clone, { '.npmrc': `@puzzles:registry=${registry}\n//${address}/:_authToken=rehearsal\n` });
  await vi.waitUntil(async () => (await statusOf('-/ping')) === 200, { timeout: 60_000 });
});

afterAll(() => void verdaccio?.kill());

test('nothing is published unless a registry is named on purpose', async () => {
  expect(attempt(clone, 'npm', ['run', 'release'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Name the registry'),
  });
  const env = { npm_config_registry: registry, 'npm_config_@puzzles:registry': registry };
  const byHand = attempt(clone, 'npm', ['run', 'pnpm', '--', 'changeset', 'publish'], { env });
  expect(byHand.status).not.toBe(0);
  for (const name of PUBLISHED) {
    expect(attempt(join(clone, 'packages', name), 'npm', ['publish'], { env }).stderr).toContain(
      'Refusing to publish',
    );
    expect(await statusOf(`@puzzles%2f${name}`)).toBe(404);
  }
});

test('version, publish and install', () => {
  write(clone, { '.changeset/rehearsal.md': `---\n'@puzzles/grid': patch\n---\n\nA rehearsal.\n` });
  run(clone, 'npm', ['run', 'pnpm', '--', 'changeset', 'version']);
  run(clone, 'npm', ['run', 'release', '--', registry]);
  const { version } = JSON.parse(readFileSync(join(clone, 'packages/grid/package.json'), 'utf8'));

  const project = emptyProject(join(folder, 'project'), registry);
  run(project, 'npm', ['install', ...PUBLISHED.map((name) => `@puzzles/${name}@${version}`)]);
  expect(run(project, 'node_modules/.bin/puzzles', ['--version'])).toBe(`${version}\n`);
  expect(run(project, 'node_modules/.bin/puzzles', ['solve', 'tile-maze'], { input: MAZE })).toBe(
    MAZE_ANSWER,
  );
});
