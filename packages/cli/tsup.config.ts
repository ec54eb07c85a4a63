import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/puzzles.ts'],
  // CommonJS starts faster, and each import() becomes a require that runs only for the command that needs it.
  format: 'cjs',
  esbuildOptions: (options) => {
    options.supported = { 'dynamic-import': false };
  },
  target: 'node20',
  sourcemap: true,
  clean: true,
});
