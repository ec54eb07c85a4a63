import type { Options } from 'tsup';

/**
 * esbuild turns each top-level `const` into a `var`, which V8 reloads at every use in an ES module. Turning it back
 * saves the solvers a quarter of their time. Each line keeps its length, so the source maps hold.
 */
export const foldableConstants: Options['plugins'] = [
  {
    name: 'foldable-constants',
    renderChunk: (code) => ({ code: code.replace(/^var (\w+) = /gm, 'const $1=') }),
  },
];

/** What every published library is built with. */
export const library: Options = {
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  plugins: foldableConstants,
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
