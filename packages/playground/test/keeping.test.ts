import { describe, expect, test } from 'vitest';
import { executablePath } from '../../elements/test/browser';
import { ENTRIES } from '../src/puzzles';
import { board, follow, heading, MAZE, play, savedGame, submit, TOY, usePlayground } from './playground';

const BREAK_STORAGE = {
  works: () => {},
  'is blocked': () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  'is full': () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
};

describe.skipIf(!executablePath)('nothing wipes a game', () => {
  const open = usePlayground();

  /** Leaves a game with a turn played, a turn to redo and a hint taken. */
  async function begin(page) {
    await board(page).evaluate(async ({ game }) => {
      for (let turn = 0; turn < 2; turn++) game.play((await game.hint()).moves);
      game.undo();
    });
    const saved = await savedGame(page);
    expect(saved).toMatchObject({ played: 1, assisted: true });
    return saved;
  }

  describe.each(Object.keys(BREAK_STORAGE))('where storage %s', (storage) => {
    test.each([TOY, 'tile-maze/level/9', 'tile-maze/daily'])(
      'reload, Back and Forward keep %s',
      async (address) => {
        const page = await open(address);
        await page.addInitScript(BREAK_STORAGE[storage]);
        await page.reload();
        const saved = await begin(page);
        await page.reload();
        expect(await savedGame(page)).toEqual(saved);
        await follow(page, 'Levels');
        await page.locator('#level-map').waitFor();
        await page.goBack();
        expect(await savedGame(page)).toEqual(saved);
        await page.goForward();
        await page.reload();
        await page.goBack();
        expect(await savedGame(page)).toEqual(saved);
      },
    );
  });

  test('damaged storage gives a fresh game and no stars', async () => {
    const page = await open('tile-maze/level/1');
    await play(page, ENTRIES[0].campaign[0].answer);
    for (const damage of ['{"version":1', '{}', '"3"', '[]']) {
      await page.evaluate(
        (damage) => Object.keys(localStorage).forEach((key) => (localStorage[key] = damage)),
        damage,
      );
      await page.reload();
      expect((await savedGame(page)).turns).toEqual([]);
      expect(await page.locator('#heading .stars').count()).toBe(0);
    }
  });

  test('Back returns from a new level and from a pasted one, and the bare address to the last game', async () => {
    const page = await open(TOY);
    const saved = await begin(page);
    await page.getByRole('button', { name: 'New level' }).click();
    await page.waitForURL((url) => url.hash !== `#${TOY}`);
    await submit(page, 'Paste a puzzle', MAZE, 'Load');
    await page.locator('tile-maze').waitFor();
    await page.evaluate(() => history.go(-2));
    await page.locator('toddler-toy').waitFor();
    expect(await savedGame(page)).toEqual(saved);
    await page.goto(page.url().split('#')[0]);
    expect(await savedGame(page)).toEqual(saved);
  });

  test.each(['', 'nonsense', 'C3U C2U E3U', 'C3U C2D'])(
    'checking %j and closing the stepper keep it',
    async (answer) => {
      const page = await open(TOY);
      const saved = await begin(page);
      await submit(page, 'Check an answer', answer, 'Check');
      expect(await page.locator('#check-note').getAttribute('class')).toBe('bad');
      if (answer.startsWith('C')) await page.getByRole('button', { name: 'Close' }).click();
      expect(await board(page).isVisible()).toBe(true);
      expect(await savedGame(page)).toEqual(saved);
    },
  );

  test('a copied link carries all of it to another browser, where it goes on through a reload', async () => {
    const page = await open(TOY, { permissions: ['clipboard-read', 'clipboard-write'] });
    const saved = await begin(page);
    await page.getByRole('button', { name: 'Copy link' }).click();
    await page.getByText('Copied.').waitFor();
    const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    const other = await open(link.hash.slice(1));
    expect(await savedGame(other)).toEqual(saved);
    await board(other).evaluate((element) => element.redo());
    await other.reload();
    expect((await savedGame(other)).played).toBe(2);
  });

  test("the paste box takes the playground's links, and they leave one's own game alone", async () => {
    const page = await open(TOY);
    const shared = await begin(page);
    const link = await page.locator('#link').inputValue();
    await board(page).evaluate((element) => element.redo());
    const own = await savedGame(page);
    await submit(page, 'Paste a puzzle', ` <${link}>\n`, 'Load');
    await expect.poll(() => savedGame(page)).toEqual(shared);
    await board(page).evaluate((element) => element.undo());
    await submit(page, 'Paste a puzzle', link.slice(0, -9), 'Load');
    expect(await page.locator('#paste-note').innerText()).toContain('moves are cut');
    await page.goBack();
    await expect.poll(() => savedGame(page)).toEqual(own);
    await submit(page, 'Paste a puzzle', 'https://example.org/play/#tile-maze/level/2', 'Load');
    await heading(page, /^2\./);
  });
});
