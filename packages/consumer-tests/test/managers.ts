import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { emptyProject, run, write } from './outside';

/** Each from its makers' own package. They are no dependencies of the workspace, as some ask for a newer Node. */
export const MANAGERS = {
  npm: { command: 'npm' },
  'npm 12': { command: 'npm', source: 'npm@12.2.3', program: 'bin/npm-cli.js' },
  'pnpm 10': { command: 'pnpm', source: 'pnpm@10.34.10', program: 'bin/pnpm.cjs' },
  'yarn 1': { command: 'yarn', source: 'yarn@1.22.22', program: 'bin/yarn.js' },
  'yarn 4': { command: 'yarn', source: '@yarnpkg/cli-dist@4.18.1', program: 'bin/yarn.js' },
};

/** Installs a package manager in a folder, and gives the environment in which its command runs it. */
export function installManager(name, folder) {
  const { command, source, program } = MANAGERS[name];
  if (!source) return {};
  run(emptyProject(folder), 'npm', ['install', '--ignore-scripts', `manager@npm:${source}`]);
  mkdirSync(join(folder, 'bin'));
  const script = `#!/bin/sh\nexec node "${join(folder, 'node_modules/manager', program)}" "$@"\n`;
  writeFileSync(join(folder, 'bin', command), script, { mode: 0o755 });
  return { PATH: join(folder, 'bin') + delimiter + process.env.PATH };
}

/** Leaves a project no registry but this one, whichever manager it uses, and gives the environment for it. */
export function confine(project, url, cache) {
  write(project, {
    '.npmrc': `registry=${url}\n@puzzles:registry=${url}\naudit=false\nfund=false\nupdate-notifier=false\n`,
    '.yarnrc': `registry "${url}"\ndisable-self-update-check true\n`,
    '.yarnrc.yml': {
      npmRegistryServer: url,
      npmScopes: { puzzles: { npmRegistryServer: url } },
      unsafeHttpWhitelist: ['127.0.0.1'],
      enableTelemetry: false,
      globalFolder: join(cache, 'yarn-4'),
    },
  });
  return { npm_config_registry: url, YARN_NPM_REGISTRY_SERVER: url, YARN_CACHE_FOLDER: join(cache, 'yarn') };
}
