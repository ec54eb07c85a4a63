// The second step of the build.
import { writeFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import { standalone } from '../../tsup.base';

export default defineConfig({
  ...standalone,
  entry: { standalone: 'src/index.ts' },
  // The types declare the tags globally. Two copies would clash in a project that both imports and requires them.
  async onSuccess() {
    for (const name of ['index', 'react'])
      await writeFile(`dist/${name}.d.ts`, `export * from './${name}.cjs';\n`);
  },
});
