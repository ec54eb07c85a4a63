import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ENTRIES } from '../../../scripts/packages.mjs';
import { emptyProject, MAZE, MAZE_ANSWER, run, snapshot, temporaryFolder, typeCheck, write } from './outside';

const folder = temporaryFolder();
const project = join(folder, 'project');

beforeAll(
  () =>
    void run(emptyProject(project), 'npm', ['install', `git+file://${snapshot(join(folder, 'repository'))}`]),
);

test('a git URL gives the command', () => {
  expect(run(project, 'node_modules/.bin/puzzles', ['solve', 'tile-maze'], { input: MAZE })).toBe(
    MAZE_ANSWER,
  );
});

test('a git URL gives every library, with its types', () => {
  const supported = ENTRIES.filter(({ subpath }) => subpath !== './internal');
  write(project, {
    'use.ts': `${supported.map(({ path }, i) => `export * as all${i} from 'puzzles/${path}';`).join('\n')}
      import { generate } from 'puzzles/tile-maze';
      import { verifyTileMaze } from 'puzzles/verify';
      const { state, solution } = generate({ seed: 1, moves: 12 });
      console.log(verifyTileMaze(state, solution).fewest);`,
  });
  typeCheck(project, ['use.ts'], { module: 'nodenext', noEmit: false });
  expect(run(project, 'node', ['use.js'])).toBe('12\n');
  expect(run(project, 'node', ['-p', `require('puzzles/toddler-toy').kind`])).toBe('toddler-toy\n');
});
