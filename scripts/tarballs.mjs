// Packs the published packages, and prints the one command that installs them in another project.
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { isOurs, manifestOf, PUBLISHED, root, SCOPE, tarballName, withDependencies } from './packages.mjs';
import { build, fail, quoted, setUp, stagingFolder } from './workspace.mjs';

/** @type {Record<string, string>} */
const ADD = { npm: 'npm install', pnpm: 'pnpm add', yarn: 'yarn add' };
const USAGE = `Usage: npm run -s tarballs -- [${Object.keys(ADD).join('|')}] [PACKAGE...] [--to FOLDER]`;

function readArguments() {
  try {
    const { positionals, values } = parseArgs({
      allowPositionals: true,
      options: { to: { type: 'string' } },
    });
    const [manager = '', ...names] = Object.hasOwn(ADD, positionals[0] ?? '')
      ? positionals
      : ['npm', ...positionals];
    const unknown = names.find((name) => !PUBLISHED.includes(name));
    if (unknown !== undefined)
      throw new Error(`There is no package "${unknown}". Choose from: ${PUBLISHED.join(', ')}.`);
    return { manager, names: names.length > 0 ? withDependencies(names) : PUBLISHED, to: values.to };
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n${USAGE}`);
  }
}

/**
 * A package manager looks a dependency up in a registry even when its tarball is being installed too, and there the
 * scope is someone else's. An optional peer is never looked up: it is taken from the project, which has them all.
 * @param {string} name
 */
function localManifest(name) {
  const manifest = manifestOf(name);
  const dependencies = Object.entries(manifest.dependencies ?? {});
  const inner = dependencies.map(([specifier]) => specifier).filter(isOurs);
  /** @param {unknown} value */
  const eachInner = (value) => Object.fromEntries(inner.map((specifier) => [specifier, value]));
  return {
    ...manifest,
    // With such a manifest, it must never be published.
    private: true,
    scripts: undefined,
    devDependencies: undefined,
    dependencies: Object.fromEntries(dependencies.filter(([specifier]) => !isOurs(specifier))),
    peerDependencies: { ...manifest.peerDependencies, ...eachInner(manifest.version) },
    peerDependenciesMeta: { ...manifest.peerDependenciesMeta, ...eachInner({ optional: true }) },
  };
}

/**
 * @param {string[]} names
 * @param {string} stage The folder to pack in.
 */
function pack(names, stage) {
  for (const name of names) {
    for (const file of [...manifestOf(name).files, 'README.md', 'LICENSE'])
      cpSync(join(root, 'packages', name, file), join(stage, name, file), { recursive: true });
    writeFileSync(join(stage, name, 'package.json'), JSON.stringify(localManifest(name), null, 2));
  }
  setUp(`npm pack ${names.map((name) => `./${name}`).join(' ')}`, stage);
}

/**
 * Yarn 1 caches a tarball by its path, and would install an earlier build of the same version without a word.
 * @param {string} tarball
 */
function nameByContent(tarball) {
  const hash = createHash('sha256').update(readFileSync(tarball)).digest('hex');
  return `${basename(tarball, '.tgz')}-${hash.slice(0, 8)}.tgz`;
}

const { manager, names, to = join(root, 'tarballs') } = readArguments();
const stage = stagingFolder();

build(...names);
pack(names, stage);
const specifiers = names.map((name) => {
  const packed = join(stage, tarballName(name));
  const file = join(to, manager === 'yarn' ? nameByContent(packed) : basename(packed));
  // INIT_CWD is where the user typed the command, and so where the printed one will run.
  cpSync(packed, resolve(process.env.INIT_CWD ?? '.', file));
  return quoted(`${SCOPE}/${name}@file:${file}`);
});
console.log(ADD[manager], ...specifiers);
