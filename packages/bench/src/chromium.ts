import { fileURLToPath } from 'node:url';
import type { PuzzlePackage } from '@puzzles/grid';
import { findBrowser } from '../../../scripts/browsers.mjs';
import type { Row } from './solving';
import { percentile, rounded } from './timing';

declare const puzzle: PuzzlePackage;

const RUNS = 7;

/** Solves one puzzle in a page, turn about in one go and in slices, and gives the medians. */
export async function inChromium(kind: string, id: string): Promise<Row> {
  // Loaded here, or they would count in the peak memory of every other row.
  const [{ build }, { chromium }] = await Promise.all([import('esbuild'), import('playwright-core')]);
  const { outputFiles } = await build({
    stdin: {
      contents: `import * as puzzle from '@puzzles/${kind}'; globalThis.puzzle = puzzle;`,
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    bundle: true,
    write: false,
  });
  const browser = await chromium.launch({ executablePath: findBrowser('Chromium') });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0]!.text });
    const runs: [number, number][] = [];
    for (let run = 0; run < RUNS; run++) runs.push(await page.evaluate(solveBothWays, id));
    const median = (way: 0 | 1): number =>
      percentile(
        runs.map((times) => times[way]),
        0.5,
      );
    return {
      'sync ms': rounded(median(0)),
      'async ms': rounded(median(1)),
      times: (median(1) / median(0)).toFixed(2),
    };
  } finally {
    await browser.close();
  }
}

async function solveBothWays(id: string): Promise<[sync: number, async: number]> {
  const state = puzzle.parse(id);
  const began = performance.now();
  puzzle.solve(state);
  const between = performance.now();
  await puzzle.solveAsync(state);
  return [between - began, performance.now() - between];
}
