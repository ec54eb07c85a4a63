// Publishes the versions that one named registry lacks.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './packages.mjs';
import { build, env, runPnpm } from './workspace.mjs';

const [registry = ''] = process.argv.slice(2);
const pending = readdirSync(join(root, '.changeset')).filter((file) => file.endsWith('.md'));

if (!/^https?:\/\/./.test(registry)) {
  console.error('Name the registry to publish to: npm run release -- URL');
  process.exit(2);
}
if (pending.length > 0) {
  console.error(`Apply the changesets first (${pending.join(', ')}): npm run pnpm -- changeset version`);
  process.exit(2);
}

build();
Object.assign(env, {
  PUZZLES_REGISTRY: registry,
  npm_config_registry: registry,
  'npm_config_@puzzles:registry': registry,
});
runPnpm(['exec', 'changeset', 'publish']);
