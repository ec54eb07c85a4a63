import { describe, expect, test } from 'vitest';
import { executablePath } from './browser';
import { events, LARGEST_TOY, MAZE, middle, movesMade, swipe, TOUCH, TOY, useElements } from './page';

const mazeTag = `<tile-maze puzzle="${MAZE}" par="9"></tile-maze>`;
const toyTag = (puzzle) => `<toddler-toy puzzle="${puzzle}" par="none"></toddler-toy>`;
const button = (page, name) => page.getByRole('button', { name });
const shifted = ({ x, y }, across, down) => ({ x: x + across, y: y + down });

describe.skipIf(!executablePath)('in Chromium', () => {
  const open = useElements();

  test('a double tap on an arrow slides once', async () => {
    const page = await open(mazeTag);
    const at = await middle(button(page, 'tile right'));
    const session = await page.context().newCDPSession(page);
    // The events carry their own times, so a slow machine cannot part them.
    const began = Date.now() / 1000;
    for (const [i, type] of ['mousePressed', 'mouseReleased', 'mousePressed', 'mouseReleased'].entries()) {
      await session.send('Input.dispatchMouseEvent', {
        type,
        ...at,
        button: 'left',
        clickCount: 1 + (i >> 1),
        timestamp: began + i / 10,
      });
    }
    expect([await movesMade(page), await events(page, 'refused')]).toEqual([['T >'], []]);
  });

  test('a button answers the first tap after a flick', async () => {
    const page = await open(toyTag(TOY), TOUCH);
    const [peg, undo] = [await middle(button(page, 'ring at C3')), await middle(button(page, 'Undo'))];
    const session = await page.context().newCDPSession(page);
    let timestamp = Date.now() / 1000;
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.008) });
    await touch('touchStart', peg);
    for (let i = 1; i <= 4; i++) await touch('touchMove', shifted(peg, 6 * i, -14 * i));
    await touch('touchEnd');
    await touch('touchStart', undo);
    await touch('touchEnd');
    await expect.poll(async () => (await events(page, 'change')).map(({ moves }) => moves)).toEqual([3, 0]);
  });

  test.each([10, 18])('a tap that wobbles %i px is a tap', async (wobble) => {
    const page = await open(mazeTag + toyTag(TOY), TOUCH);
    for (const name of ['tile right', 'row 2, column 3', 'triangle at G3']) {
      await button(page, name).scrollIntoViewIfNeeded();
      const at = await middle(button(page, name));
      await swipe(page, at, shifted(at, 0, wobble));
    }
    expect([await movesMade(page), await page.locator('.selected').count()]).toEqual([
      ['T >', 'P v', 'P >'],
      1,
    ]);
  });

  test.each([
    [toyTag(TOY), '[data-peg="5 4"]', 'occupied'],
    [mazeTag, '[data-tile="2 2"]', 'not-to-water'],
  ])('dragging what cannot move says why, marks it and does not scroll (%#)', async (markup, piece, code) => {
    const page = await open(markup, TOUCH);
    await page.evaluate(() => (document.body.style.height = '3000px'));
    const at = await middle(page.locator(piece));
    await swipe(page, at, shifted(at, 0, -90));
    expect(await page.evaluate(() => [scrollY, window.events])).toMatchObject([0, [{ code }]]);
    expect(await page.locator('.obstacle, .refusal').count()).toBe(2);
  });

  test.each([
    ['touch', (page, { x, y }) => page.touchscreen.tap(x, y)],
    ['drag', (page, at) => swipe(page, at, shifted(at, 30, -60))],
    ['key', (page) => page.locator('.board').press('Enter')],
    ['key on a button', (page) => button(page, 'Hint').press('Escape')],
  ])('a %s pauses a solution and does nothing else, and Hint is there', async (_, input) => {
    const page = await open(toyTag('000 111 222 333  111 222 333 000'), TOUCH);
    const at = await middle(page.locator('[data-peg="3 6"]'));
    await page.evaluate(async () => {
      await window.board.showSolution();
      for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => (window.events = []), true);
    });
    await input(page, at);
    await page.waitForTimeout(1500);
    expect([await page.evaluate(() => window.events), await page.locator('.selected').count()]).toEqual([
      [],
      0,
    ]);
    expect(await page.locator('button').allInnerTexts()).toEqual(['Undo', 'Step', 'Reset', 'Hint', 'Play']);
  });

  test('ArrowDown on a button picks up no peg, and a click without a pointer does', async () => {
    const page = await open(toyTag(TOY));
    await button(page, 'Undo').press('ArrowDown');
    expect(await page.locator('.selected').count()).toBe(0);
    await button(page, 'ring at C3').evaluate((zone) => zone.click());
    expect(await page.locator('.selected').count()).toBe(1);
  });

  test('the largest toy is played by touch on a phone, on targets of 24 px or more', async () => {
    const page = await open(toyTag(LARGEST_TOY), { ...TOUCH, viewport: { width: 375, height: 553 } });
    const sides = [];
    for (const name of ['at C3', 'C3 to B1', 'at Q3', 'Q3 to C3', 'at B1', 'B1 to E2']) {
      await button(page, name).tap();
      sides.push(
        ...(await page
          .locator('.zone[role]')
          .evaluateAll((zones) => zones.flatMap((zone) => [zone.offsetWidth, zone.offsetHeight]))),
      );
    }
    const { board } = await page.evaluate(() => window.board.state);
    expect([board[2][4], board[3][2]]).toEqual(['0', '7']);
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(24);
  });
});
