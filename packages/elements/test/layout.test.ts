import { describe, expect, test } from 'vitest';
import { executablePath } from './browser';
import { LARGEST_TOY, MAZE, TOY, useElements } from './page';

const TALL_MAZE = `size 2x4\n0 0\n#.#~~~ #.#~~~ #.#~~~ ${'#.##.# #.##.# #.##.# '.repeat(3)}`;
const BOARDS = [
  ['toddler-toy', TOY],
  ['toddler-toy', LARGEST_TOY],
  ['toddler-toy', 'size 2x5\n10101 01010\n00000 11111'],
  ['tile-maze', MAZE],
  ['tile-maze', TALL_MAZE],
];
const translate = (page) =>
  page.evaluate(`import('/standalone.js').then(({ germanTexts }) => {
    for (const element of document.getElementById('box').children) element.texts = germanTexts;
  })`);

describe.skipIf(!executablePath)('in Chromium', () => {
  const open = useElements();

  test('board, counter and message fit low windows, at every shape of board', async () => {
    const page = await open(
      BOARDS.map(([tag, puzzle]) => `<${tag} puzzle="${puzzle}" par="9"></${tag}>`).join(''),
    );
    for (const [width, height] of [
      [1366, 625],
      [375, 553],
      [667, 331],
      [844, 340],
    ]) {
      await page.setViewportSize({ width, height });
      for (const element of await page.locator('#box > *').all()) {
        const [whole, ...parts] = await Promise.all(
          [element, ...['.board', '.counter', '.message'].map((part) => element.locator(part))].map((part) =>
            part.boundingBox(),
          ),
        );
        expect(Math.max(...parts.map(({ y, height }) => y + height)) - whole.y).toBeLessThan(height - 16);
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });

  test('in German at 280 px no label breaks or spills, and an error has no English', async () => {
    const page = await open(
      `<toddler-toy puzzle="${TOY}"></toddler-toy><tile-maze puzzle="x y"></tile-maze>`,
      {
        viewport: { width: 280, height: 900 },
      },
    );
    await translate(page);
    const fits = await page.locator('button span').evaluateAll((labels) =>
      labels.map((label) => {
        const range = document.createRange();
        range.selectNodeContents(label);
        return range.getClientRects().length === 1 && label.scrollWidth <= label.parentElement.clientWidth;
      }),
    );
    expect(fits).toEqual(Array(5).fill(true));
    expect(await page.getByRole('alert').innerText()).toMatch(
      /^Dieses Rätsel lässt sich nicht lesen\. [^"]*$/,
    );
    expect(await page.locator('.frame').first().getAttribute('lang')).toBe('de');
  });

  test('the font reaches the picture, and badges take colours', async () => {
    const page = await open(
      `<tile-maze puzzle="${MAZE}"></tile-maze><toddler-toy puzzle="${TOY}"></toddler-toy>`,
    );
    await page.evaluate(() => (document.body.style = '--puzzle-font: serif; --puzzle-badge: rgb(1, 2, 3)'));
    const styleOf = (selector, name) =>
      page
        .locator(selector)
        .first()
        .evaluate((part, name) => getComputedStyle(part)[name], name);
    expect([await styleOf('svg text', 'fontFamily'), await styleOf('.badge.up', 'backgroundColor')]).toEqual([
      'serif',
      'rgb(1, 2, 3)',
    ]);
  });

  test('inside a scrolling pane a move does not stretch the page', async () => {
    const page = await open(`<div><p></p><tile-maze puzzle="${MAZE}"></tile-maze></div>`);
    await page.evaluate(() => {
      document.querySelector('#box > div').style = 'height:300px;overflow:auto';
      document.querySelector('#box p').style = 'height:2000px';
      window.board.play('T >');
    });
    expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  });

  test('the key help stays while keys are used, and a screen reader gets every tile', async () => {
    const page = await open(`<tile-maze puzzle="${MAZE}"></tile-maze>`);
    for (const key of ['Tab', 'Shift+ArrowRight']) await page.keyboard.press(key);
    expect(await page.getByText('Arrow keys walk').isVisible()).toBe(true);
    expect(await page.getByRole('status').textContent()).toContain('Row 2, column 1: water.');
    expect(await page.getByRole('listitem').count()).toBe(10);
    expect(await page.locator('button:not([tabindex="0"])').count()).toBe(0);
  });
});
