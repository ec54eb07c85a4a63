import { describe, expect, test } from 'vitest';
import { executablePath } from '../../elements/test/browser';
import { ENTRIES } from '../src/puzzles';
import { board, follow, heading, play, savedGame, usePlayground } from './playground';

describe.skipIf(!executablePath)('playing for stars', () => {
  const open = usePlayground();

  test.each(ENTRIES)('$name keeps the best stars of a level, and leads on', async ({ puzzle, campaign }) => {
    const page = await open(`${puzzle.kind}/level/1`);
    const again = async () => {
      await page.getByRole('button', { name: 'Again', exact: true }).click();
      await heading(page, campaign[0].title);
    };
    const solveWithHint = async () => {
      await board(page).evaluate((element) => element.hint());
      await page.reload();
      await play(page, campaign[0].answer);
      await heading(page, 'Solved 1 of 3 stars');
    };
    await solveWithHint();
    await again();
    await play(page, campaign[0].answer);
    await heading(page, 'Solved 3 of 3 stars');
    await again();
    await solveWithHint();
    await follow(page, 'Next');
    await heading(page, campaign[1].title);
    await follow(page, 'Levels');
    await page.reload();
    await page.getByText('3 of 90 stars.').waitFor();
    await follow(page, 'Play level 2');
    await heading(page, campaign[1].title);
  });

  test("the daily puzzle follows the player's calendar, and a game outlasts midnight", async () => {
    const page = await open('tile-maze/levels', { timezoneId: 'Pacific/Auckland' });
    await page.clock.setFixedTime('2027-01-31T23:59:00+13:00');
    await follow(page, 'Daily');
    const { start } = await savedGame(page);
    await page.clock.setFixedTime('2027-02-01T00:01:00+13:00');
    await page.reload();
    expect((await savedGame(page)).start).toBe(start);
    await follow(page, 'Daily');
    await heading(page, /Mon,? 1 Feb/);
    expect((await savedGame(page)).start).not.toBe(start);
  });
});
