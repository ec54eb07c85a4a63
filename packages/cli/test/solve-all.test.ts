import * as maze from '@puzzles/tile-maze';
import * as toy from '@puzzles/toddler-toy';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { jsonLines, run, toJsonLines } from './run';

describe.each([
  { puzzle: maze, levels: [5, 7, 9].map((moves) => maze.generate({ seed: 1, moves })) },
  { puzzle: toy, levels: [14, 22, 30].map((moves) => toy.generate({ seed: 1, moves })) },
])('$puzzle.kind', ({ puzzle, levels }) => {
  const counts = levels.map(({ solution }) => solution.length);
  const texts = levels.map(({ state }) => puzzle.format(state));
  const ids = levels.map(({ state }) => puzzle.toId(state));
  const records = texts.map((text, id) => ({ id, kind: puzzle.kind, puzzle: text }));
  const each = (write, gap = '\n\n') => texts.map((text, i) => write(text, i + 1)).join(gap);
  const solveAll = (text) => run(`solve ${puzzle.kind} --all --json`, text);

  test.each(
    Object.entries({
      text: texts.join('\n\n'),
      'text with nothing between': texts.join('\n'),
      'Windows text': `\ufeff${texts.join('\n \n\n').replaceAll('\n', '\r\n')}\r\n\r\n`,
      titles: each((text, n) => `Level ${n}\n${text}`),
      'titles and no blank lines': each((text, n) => `; ${n}\n${text}`, '\n'),
      'titles that stand apart': `My pack\n\n${each((text) => `Warm up\n\n${text}`)}`,
      Markdown: each((text, n) => `## Level ${n}\n\n\`\`\`text\n${text}\n\`\`\``),
      'named sizes': each((text) => `size ${puzzle.sizes.standard.width}x3\n\n${text}`),
      pictures: levels.map(({ state }) => puzzle.format(state, { picture: true })).join('\n\n'),
      'one line each': each((text) => text.replaceAll('\n', ' '), '\n'),
      IDs: ids.join('\n'),
      'IDs with titles': ids.map((id, i) => `Level ${i + 1}\n${id}`).join('\n'),
      'IDs in Markdown': `# Pack\n\n${ids.map((id, i) => `## Level ${i + 1}\n\n${id}`).join('\n\n')}`,
      'IDs in sections': `; easy\n${ids[0]}\n${ids[1]}\n; hard\n${ids[2]}`,
      records: toJsonLines(records),
      states: toJsonLines(levels.map(({ state }) => state)),
      'an array': JSON.stringify(records, null, 2),
      'all kinds at once': `${ids[0]}\n${texts[1]}\n${JSON.stringify(records[2])}`,
    }),
  )('reads %s', async (_, text) => {
    const { status, stdout, stderr } = await solveAll(text);
    expect([status, stderr, jsonLines(stdout).map(({ fewest }) => fewest)]).toEqual([0, '', counts]);
  });

  const firstLine = texts[1].split('\n')[0];
  test.each([
    ['a cut puzzle', texts[0], '\n\n', firstLine, texts[2]],
    ['a wrong symbol', texts[0], '\n\n', texts[1].replace(/.$/, '@'), texts[2]],
    ['a cut puzzle under a title', `One\n${texts[0]}`, '\n', `Two\n${firstLine}`, `Three\n${texts[2]}`],
    ['words', texts[0], '\n\n', 'no puzzle', texts[2]],
    ['a cut ID', ids[0], '\n', ids[1].slice(0, -2), ids[2]],
    ['words among IDs', ids[0], '\n', 'no puzzle', ids[2]],
    ['a cut ID under a title', `One\n${ids[0]}`, '\n', `Two\n${ids[1].slice(0, -2)}`, `Three\n${ids[2]}`],
    ['a misspelt ID after a titled one', `One\n${ids[0]}`, '\n', ids[1].slice(1), ids[2]],
    ['a cut record', JSON.stringify(records[0]), '\n', '{"id": 1, "puz', JSON.stringify(records[2])],
    ['a deep record', ids[0], '\n', `{"puzzle":${'['.repeat(9999)}${']'.repeat(9999)}}`, ids[2]],
  ])('reports %s with its line and goes on', async (_, before, gap, bad, after) => {
    const { status, stdout, stderr } = await solveAll([before, bad, after].join(gap));
    const line = (before + gap).split('\n').length;
    expect(jsonLines(stdout)).toMatchObject([
      { fewest: counts[0] },
      { line, status: 'bad-puzzle' },
      { fewest: counts[2] },
    ]);
    expect(status).toBe(2);
    const named = Number(/^error: standard input: Line (\d+)/.exec(stderr)[1]);
    expect(named >= line && named < line + bad.split('\n').length).toBe(true);
  });

  test('without the flag, a second puzzle is an error that names it', async () => {
    for (const text of [
      texts.join('\n\n'),
      ids.join('\n'),
      toJsonLines(records),
      `${texts[0]}\n\n`.repeat(3000),
    ]) {
      expect(await run(`solve ${puzzle.kind}`, text)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('--all'),
      });
    }
    expect((await run(`solve ${puzzle.kind}`, `${texts[0]}\n@`)).stderr).not.toContain('--all');
  });
});

test('a heading that may turn the puzzle round stays with it', async () => {
  const text = readFileSync('examples/toy.txt', 'utf8');
  const { stdout } = await run('solve toddler-toy --all --json', `${text}\nGoal first\n\n${text}`);
  expect(jsonLines(stdout).map(({ status }) => status)).toEqual(['solved', 'bad-puzzle']);
});

test('as text, each puzzle has one paragraph, also one with no answer', async () => {
  const [shut, open, answer] = ['maze-unsolvable', 'maze', 'maze-answer'].map((name) =>
    readFileSync(`examples/${name}.txt`, 'utf8'),
  );
  expect(await run('solve tile-maze --all', `${shut}\n${open}`)).toEqual({
    status: 1,
    stdout: `unsolvable\n\n${answer}`,
    stderr: expect.stringMatching(/^Line 1: There is no answer/),
  });
});
