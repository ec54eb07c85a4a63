import type { Options } from 'tsup';

/** What every published library is built with. */
export const library: Options = {
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  dts: true,
  sourcemap: true,
  clean: true,
};

/** The elements as one file with everything in it. */
export const standalone: Options = {
  format: 'esm',
  target: 'es2022',
  platform: 'browser',
  noExternal: [/./],
  minify: true,
  sourcemap: true,
  // Stand-ins for the two things that Lit touches on import, so that a server can load this file too.
  banner: { js: 'const { HTMLElement = class {}, document = { createTreeWalker() {} } } = globalThis;' },
};
