import { describe, expect, test } from 'vitest';
import { executablePath } from './browser';
import { HARD_TOY, TOY, useElements } from './page';

/** Mounts and removes elements that are searching or playing, with their games kept, and tells what is left of them. */
async function leftBehind(page, count) {
  await page.evaluate(
    async ([count, hard, easy]) => {
      const { setTimeout: wait, clearTimeout: stop } = window;
      const waiting = new Set();
      window.setTimeout = (call, delay) => {
        const id = wait(() => (waiting.delete(id), call()), delay);
        return waiting.add(id) && id;
      };
      window.clearTimeout = (id) => (waiting.delete(id), stop(id));
      Object.assign(window, { games: [], elements: [], timers: 0 });
      for (let i = 0; i < count; i++) {
        const board = Object.assign(document.createElement('toddler-toy'), { puzzle: i % 2 ? hard : easy });
        await document.body.appendChild(board).updateComplete;
        if (i % 2) void board.hint();
        else await board.showSolution();
        board.remove();
        window.games.push(board.game);
        window.elements.push(new WeakRef(board));
        // A search that was cancelled ends when its next slice is due.
        await new Promise((resume) => wait(resume, 10));
        window.timers += waiting.size;
      }
    },
    [count, HARD_TOY, TOY],
  );
  await page.requestGC();
  // The browser and Lit may hold on to the last that they touched.
  return page.evaluate(() => ({
    timers: window.timers > 0,
    elements: window.elements.slice(0, -2).some((element) => element.deref()),
  }));
}

describe.skipIf(!executablePath)('in Chromium', () => {
  const open = useElements();

  test('mounting and removing leaves nothing behind', async () => {
    expect(await leftBehind(await open(''), 40)).toEqual({ timers: false, elements: false });
  });

  test.each([
    [
      'a search or solution that goes on',
      'timers',
      'plant((element) => queueMicrotask(() => element.showSolution()))',
    ],
    ['a listener on the window', 'elements', 'plant((element) => addEventListener("resize", () => element))'],
    ['a subscription to the game', 'elements', 'plant((element) => element.game.subscribe(() => element))'],
  ])('and that check finds %s', async (_, leak, fault) => {
    const page = await open('');
    await page.evaluate(`{
      const plant = (leak) => {
        const { remove } = Element.prototype;
        customElements.get('toddler-toy').prototype.remove = function () { leak(this); remove.call(this); };
      };
      ${fault}; undefined;
    }`);
    expect((await leftBehind(page, 4))[leak]).toBe(true);
  });
});
