// Runs the manual's React example in a browser. React's development build reports any mismatch as an error.
import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { executablePath, useBrowser } from './browser';
import { MAZE } from './page';

const [, example] = /^```tsx\n(.*?)^```$/ms.exec(readFileSync('docs/embedding.md', 'utf8'));
const program = `${example}
  import { createRoot, hydrateRoot } from 'react-dom/client';
  const root = document.querySelector('main');
  const app = <Maze id="${MAZE}" />;
  if (location.search === '?hydrateRoot') hydrateRoot(Object.assign(root, { innerHTML: page }), app);
  else if (location.search === '?createRoot') createRoot(root).render(app);
  else createRoot(root).render(
    <tile-maze puzzle="${MAZE}" par={9} texts={germanTexts} onpuzzle-solved={({ detail }) => root.after(detail.moves + ' Zügen.')} />,
  );`;

describe.skipIf(!executablePath)('in Chromium', () => {
  const pages = {
    '/index.html':
      '<!doctype html><meta charset="utf-8"><main></main><script type="module" src="/app.js"></script>',
  };
  const open = useBrowser(() => 'packages/elements/dist', pages);

  beforeAll(async () => {
    const { outputFiles } = await build({
      stdin: { contents: program, loader: 'tsx', resolveDir: 'packages/elements' },
      bundle: true,
      format: 'esm',
      jsx: 'automatic',
      write: false,
    });
    pages['/app.js'] = outputFiles[0].text;
  });

  test.each(['createRoot', 'hydrateRoot', 'properties'])(
    'with %s the element gets its texts and is heard',
    async (way) => {
      const page = await open(`/index.html?${way}`);
      for (const name of ['nach rechts', 'Zeile 2, Spalte 3', 'nach links', 'nach oben', 'Hinausgehen']) {
        await page.getByRole('button', { name }).click();
      }
      await expect.poll(() => page.locator('body').innerText(), { timeout: 60_000 }).toContain('9 Zügen.');
    },
  );
});
