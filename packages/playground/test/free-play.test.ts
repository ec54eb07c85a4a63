import * as maze from '@puzzles/tile-maze';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { executablePath } from '../../elements/test/browser';
import { board, follow, heading, MAZE, savedGame, submit, TOY, usePlayground } from './playground';

describe.skipIf(!executablePath)('free play', () => {
  const open = usePlayground();
  const stateOn = (locator) => locator.evaluate(({ state }) => state);
  const picked = (page) => page.locator('#picker select').evaluateAll((all) => all.map(({ value }) => value));
  const choose = async (page, label, value) => {
    const before = page.url();
    await page.getByLabel(label, { exact: true }).selectOption(value);
    await page.waitForURL((url) => url.href !== before);
  };

  test('makes a level of the chosen difficulty or size', async () => {
    const page = await open('toddler-toy/free');
    await board(page).waitFor();
    await choose(page, 'Difficulty', 'lesson');
    await page.getByText(/Par: [123]\d\b/).waitFor();
    expect(await picked(page)).toEqual(['4x3', 'lesson']);
    await choose(page, 'Size', '8x5');
    await expect.poll(async () => (await stateOn(board(page))).goal.join('').length).toBe(40);
    expect(await picked(page)).toEqual(['8x5', 'any level']);
  });

  test('the picker describes the level on the table, however it came there', async () => {
    const page = await open(MAZE);
    await expect.poll(() => picked(page)).toEqual(['3x3', 'easy']);
    await submit(page, 'Paste a puzzle', readFileSync('examples/maze-longest.txt', 'utf8'), 'Load');
    await expect.poll(() => picked(page)).toEqual(['3x3', 'expert']);
    await page.reload();
    await expect.poll(() => picked(page)).toEqual(['3x3', 'expert']);
    await submit(page, 'Paste a puzzle', readFileSync('examples/maze-unsolvable.txt', 'utf8'), 'Load');
    await expect.poll(() => picked(page)).toEqual(['3x3', 'any level']);
    await submit(page, 'Paste a puzzle', 'size 3x2\n10 22 01\n00 11 22', 'Load');
    await expect.poll(() => picked(page)).toEqual(['3x2', 'any level']);
  });

  test('shows that a level is being made, and drops it when the player leaves', async () => {
    const page = await open(TOY);
    const whileMaking = await page.locator('#difficulty').evaluate((select) => {
      select.value = 'expert';
      select.dispatchEvent(new Event('change', { bubbles: true }));
      const seen = [document.getElementById('lead').innerText, document.getElementById('table').inert];
      location.hash = 'toddler-toy/level/1';
      return seen;
    });
    expect(whileMaking).toEqual(['Making a level…', true]);
    await heading(page, /^1\./);
    expect(await page.locator('#table').evaluate(({ inert }) => inert)).toBe(false);
  });

  test('steps to where an answer fails', async () => {
    const page = await open(TOY);
    await submit(page, 'Check an answer', 'C3U C2U E3U', 'Check');
    expect(await page.locator('#step-text').innerText()).toBe('2 of 3 played, then E3U fails');
    await page.getByLabel('Previous move').click();
    expect((await stateOn(page.locator('#step-board > *'))).board[2]).toBe('##0#.#.#.##');
  });

  test('steps through an answer whose count is wrong', async () => {
    const page = await open(MAZE);
    await submit(page, 'Check an answer', `12\n${maze.solve(maze.parse(MAZE)).moves.join('\n')}`, 'Check');
    expect(await page.locator('#check-note').innerText()).toContain('count');
    expect(await page.locator('#step-text').innerText()).toBe('9 of 9 played');
  });

  test('explains a damaged toy as a toy, and compares a right answer with the shortest', async () => {
    const page = await open(MAZE);
    await submit(page, 'Paste a puzzle', '0 123 213 312\n0 123 313 212', 'Load');
    expect(await page.locator('#paste-note').innerText()).toContain('leading zeros');
    await submit(page, 'Paste a puzzle', '000 111 222 333\n000 111 222 333', 'Load');
    await page.locator('toddler-toy').waitFor();
    await submit(page, 'Check an answer', 'C3U C2D', 'Check');
    await page.getByText('Moves: 2. The fewest possible: 0.').waitFor();
  });

  test.each(['toddler-toy.1.000', 'toddl', '%E0%A4%A', 'tile-maze/level/99', `${TOY}/eyJ2`])(
    'the broken link %s shows its fault on screen, and no other level',
    async (address) => {
      const page = await open(address, { viewport: { width: 375, height: 553 } });
      await heading(page, 'The link cannot be opened');
      const { y, height } = await page.locator('#lead.bad').boundingBox();
      expect(y + height).toBeLessThan(553);
      expect(await board(page).count()).toBe(0);
    },
  );

  test('a link cut in its moves offers its start', async () => {
    const page = await open(`${TOY}/eyJ2`);
    await follow(page, 'Play its start');
    expect((await savedGame(page)).start).toBe(TOY);
  });
});
