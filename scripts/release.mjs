// Publishes the versions that one named registry lacks, and tags them.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { manifestOf, PUBLISHED, root, SCOPE, tarballName } from './packages.mjs';
import { build, env, fail, quoted, runPnpm, setUp, stagingFolder } from './workspace.mjs';

const [registry = '', ...extra] = process.argv.slice(2);
const pending = readdirSync(join(root, '.changeset')).filter((file) => file.endsWith('.md'));

if (!/^https?:\/\//.test(registry) || !URL.canParse(registry) || extra.length > 0)
  fail('Name the registry to publish to, and nothing else: npm run release -- URL');
if (pending.length > 0)
  fail(`Apply the changesets first (${pending.join(', ')}): npm run pnpm -- changeset version`);

const stage = stagingFolder();

/**
 * Only flags outrank every .npmrc, variable and publishConfig. `changeset publish` names the registry in a variable
 * instead, which any shell on the way may drop, because of the colon in its name.
 * @param {string[]} args
 * @param {'pipe' | 'inherit'} stdio
 */
function npm(args, stdio) {
  const words = [...args, `--registry=${registry}`, `--${SCOPE}:registry=${registry}`].map(quoted);
  return spawnSync(`npm ${words.join(' ')}`, { cwd: root, env, shell: true, stdio, encoding: 'utf8' });
}

/** @param {string} name */
function isPublished(name) {
  const { version } = manifestOf(name);
  // With its usual cache, npm would answer for a registry that is down.
  const view = [
    'view',
    `${SCOPE}/${name}@${version}`,
    'version',
    '--json',
    `--cache=${join(stage, 'cache')}`,
  ];
  const { status, stdout, stderr } = npm(view, 'pipe');
  if (status === 0) return stdout.includes(`"${version}"`);
  return stdout.includes('"E404"') ? false : fail(`Cannot tell what ${registry} holds.\n${stderr}`);
}

const missing = PUBLISHED.filter((name) => !isPublished(name));

build(...PUBLISHED);
// `npm pack` would leave workspace:* in the manifest.
for (const name of missing)
  setUp(`pnpm pack --pack-destination ${quoted(stage)}`, join(root, 'packages', name));

// In order of dependency, so that a release that breaks off leaves nothing that cannot be installed.
for (const name of missing) {
  if (npm(['publish', join(stage, tarballName(name)), '--access=public'], 'inherit').status !== 0)
    fail(`${SCOPE}/${name} was not published. Run the release again to go on from here.`);
}
console.log(`Published ${missing.length} of ${PUBLISHED.length} packages to ${registry}`);
runPnpm(['exec', 'changeset', 'tag']);
