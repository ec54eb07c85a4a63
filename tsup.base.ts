import type { Options } from 'tsup';

/** What every published library is built with. */
export const library: Options = {
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  // Each entry is one file that loads no other file of its package.
  splitting: false,
  dts: true,
  sourcemap: true,
  clean: true,
};
