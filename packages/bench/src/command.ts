// Measures the `puzzles` command from outside.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LONGEST_MAZE } from './puzzles';
import type { Row } from './solving';
import { percentile, rounded, timed } from './timing';

export const COMMAND = 'packages/cli/dist/puzzles.cjs';
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

export function node(args: string[], stdout: 'pipe' | 'ignore' = 'pipe'): { stdout: string; stderr: string } {
  const run = spawnSync(process.execPath, args, { encoding: 'utf8', stdio: ['ignore', stdout, 'pipe'] });
  if (run.status !== 0) throw new Error(run.stderr);
  return run;
}

export function coldStart(): Row {
  const runs = Array.from({ length: 21 }, () => ({
    bare: timed(() => node(['-e', ''])).ms,
    solve: timed(() => node([COMMAND, 'solve', 'tile-maze', LONGEST_MAZE])).ms,
  }));
  const median = (name: 'bare' | 'solve'): number =>
    percentile(
      runs.map((run) => run[name]),
      0.5,
    );
  return {
    'node ms': rounded(median('bare')),
    'solve ms': rounded(median('solve')),
    times: rounded(median('solve') / median('bare')),
  };
}

/** Grades right answers to 500 medium levels, over and over, start-up included. */
export function grading(kind: string, lines: number): Row {
  const levels = node([COMMAND, 'generate', kind, '--seed', 'bench', '--count', '500', '--json']).stdout;
  const folder = mkdtempSync(join(tmpdir(), 'puzzles-'));
  try {
    const file = join(folder, 'answers.jsonl');
    writeFileSync(file, levels.replaceAll('"solution":', '"answer":').repeat(lines / 500));
    const { ms, result } = timed(() =>
      node(['--import', REPORT_PEAK, COMMAND, 'grade', file, '--require', 'solved'], 'ignore'),
    );
    const [summary, peak] = result.stderr.split('\n');
    if (!summary!.includes(`${lines} accepted`)) throw new Error(result.stderr);
    return { 'answers a second': Math.round((1000 * lines) / ms), 'peak MB': rounded(Number(peak) / 1024) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
