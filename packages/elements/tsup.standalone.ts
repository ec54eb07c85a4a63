import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { standalone: 'src/index.ts' },
  format: 'esm',
  target: 'es2022',
  platform: 'browser',
  noExternal: [/./],
  minify: true,
  sourcemap: true,
  // Lit's build for Node runs in browsers too, and lets this one file be imported on a server as well.
  esbuildOptions: (options) => {
    options.conditions = ['node'];
    options.platform = 'neutral';
  },
});
