// npm cannot install one package of a workspace from git, so the root bundles them all as the package `puzzles`.
import { defineConfig } from 'tsup';
import { foldableConstants, standalone } from './tsup.base';

const libraries = {
  grid: 'packages/grid/src/index.ts',
  'toddler-toy': 'packages/toddler-toy/src/index.ts',
  'toddler-toy/svg': 'packages/toddler-toy/src/svg.ts',
  'tile-maze': 'packages/tile-maze/src/index.ts',
  'tile-maze/svg': 'packages/tile-maze/src/svg.ts',
  verify: 'packages/verify/src/index.ts',
  elements: 'packages/elements/src/index.ts',
};
const tsconfig = 'tsconfig.umbrella.json';

export default defineConfig([
  {
    entry: { ...libraries, puzzles: 'packages/cli/src/puzzles.ts' },
    dts: { entry: libraries },
    format: 'esm',
    target: 'es2022',
    plugins: foldableConstants,
    sourcemap: true,
    clean: ['!standalone.*'],
    tsconfig,
  },
  { ...standalone, entry: { standalone: libraries.elements }, tsconfig },
]);
