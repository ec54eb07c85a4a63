import axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { executablePath, useBrowser } from '../../elements/test/browser';

describe.skipIf(!executablePath)('the built playground', () => {
  const open = useBrowser(() => 'packages/playground/dist');
  const stateOn = (page) => page.locator('#board > *').evaluate((board) => board.state);
  const paste = async (page, label, text, button) => {
    await page.getByLabel(label).fill(text);
    await page.getByRole('button', { name: button, exact: true }).click();
  };

  test('gives a level of the chosen puzzle and difficulty, and axe-core reports nothing', async () => {
    const page = await open('/index.html');
    await page.locator('#difficulty').selectOption('easy');
    await page.locator('#kind').selectOption('Toddler Toy');
    await page
      .locator('toddler-toy')
      .getByText(/Par: [456]\d$/)
      .waitFor();
    await page.evaluate(axe.source);
    expect((await page.evaluate(() => window.axe.run())).violations).toEqual([]);
  });

  test('steps to where a pasted answer fails, and copies a link to that position', async () => {
    const page = await open('/index.html', { permissions: ['clipboard-read', 'clipboard-write'] });
    await paste(page, 'Paste a puzzle', readFileSync('examples/toy.txt', 'utf8'), 'Load');
    await paste(page, 'Check an answer', 'C3U C2U E3U', 'Check');
    expect(await page.locator('#step-text').innerText()).toBe('2 of 3 played, then E3U fails');
    await page.getByLabel('Previous move').click();
    const state = await stateOn(page);
    expect(state.board[2]).toBe('##0#.#.#.##');

    await page.getByRole('button', { name: 'Copy link' }).click();
    await page.getByText('Copied.').waitFor();
    const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    expect(await stateOn(await open(link.pathname + link.hash))).toEqual(state);
  });

  test('explains a damaged toy as a toy, and compares a right answer with the shortest', async () => {
    const page = await open('/index.html');
    await page.locator('tile-maze').waitFor();
    await paste(page, 'Paste a puzzle', '0 123 213 312\n0 123 313 212', 'Load');
    expect(await page.locator('#paste-note').innerText()).toContain('leading zeros');
    await paste(page, 'Paste a puzzle', '000 111 222 333\n000 111 222 333', 'Load');
    await paste(page, 'Check an answer', 'C3U C2D', 'Check');
    await page.getByText('Moves: 2. The fewest possible: 0.').waitFor();
  });

  test('explains a damaged link and still gives a level', async () => {
    const page = await open('/index.html#toddler-toy.1.000');
    await page.getByText(/The link cannot be opened.*cut or damaged/).waitFor();
    expect((await stateOn(page)).kind).toBe('tile-maze');
  });
});
