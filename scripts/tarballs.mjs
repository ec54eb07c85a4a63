// Packs the published packages into tarballs/, and prints the commands that install them.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PUBLISHED, root } from './packages.mjs';
import { build, setUp } from './workspace.mjs';

const folder = join(root, 'tarballs');

build();
rmSync(folder, { recursive: true, force: true });
for (const name of PUBLISHED) {
  // `npm pack` would leave workspace:* in the manifest.
  setUp('pnpm pack --pack-destination ../../tarballs', join(root, 'packages', name));
  const file = readdirSync(folder).find((tarball) => tarball.startsWith(`puzzles-${name}-`));
  // One at a time and in this order, or npm asks a registry for the inner packages.
  console.log(`npm install "${join(folder, String(file))}"`);
}
